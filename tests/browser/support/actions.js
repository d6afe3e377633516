// A card at 100, 200 in the viewport, with what the tests of the actions ask about it.

function defineHelpers() {
  Object.assign(window, {
    /** The fraction of an element's box that a click would reach. */
    fractionLeft(element) {
      const { x, y, width, height } = element.getBoundingClientRect();
      let hits = 0;
      for (let point = 0; point < 400; point++) {
        const [across, down] = [(point % 20) + 0.5, Math.floor(point / 20) + 0.5];
        hits += element.contains(
          element.getRootNode().elementFromPoint(x + (across * width) / 20, y + (down * height) / 20),
        );
      }
      return hits / 400;
    },

    /** The middle of a fire's heat, in the viewport. */
    middleOfHeat(fire) {
      const [{ columns, rows }, box] = [fire, fire.canvas.getBoundingClientRect()];
      let [total, across, down] = [0, 0, 0];
      fire.heat().forEach((heat, index) => {
        total += heat;
        across += heat * ((index % columns) + 0.5);
        down += heat * (Math.floor(index / columns) + 0.5);
      });
      return { x: box.x + (box.width * across) / total / columns, y: box.y + (box.height * down) / total / rows };
    },

    leftovers: () => [...FireCanvas.instances, ...deep('particlefire-layer'), ...document.getAnimations()].map(String),
  });
}

export const ACTION_HELPERS = `<script>(${defineHelpers})()</script>`;
export const CARD = `${ACTION_HELPERS}<div style="padding:200px 100px 0"><div id="card"
  style="width:300px;height:160px;background:#00f"><button id="inside"
  style="display:block;width:80px;height:30px">Press</button></div></div>`;
