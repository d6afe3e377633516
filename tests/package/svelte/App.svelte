<script>
  import { FireCanvas } from 'particlefire';
  import 'particlefire/element';

  let isOver = $state(false);
  let isOut = $state(false);

  function alight(element) {
    const fire = FireCanvas.attach(element);
    return () => fire.destroy();
  }
</script>

{#if !isOver}<h1 {@attach alight}>Hot</h1>{/if}
<fire-canvas
  effect="doom"
  mouse={isOver}
  intensity={isOver ? undefined : 0.9}
  autoplay={isOver ? undefined : true}
  lit={isOver ? false : undefined}
  onfireout={() => (isOut = true)}>Child</fire-canvas
>
<button onclick={() => (isOver = true)}>{isOut ? 'It is out' : 'Put it out'}</button>
