<script lang="ts">
  import 'particlefire/element';
</script>

<fire-canvas effect="flame" class="a" mouse={false} wind="0.5" transparent onfireout={(event) => event.detail.fire.relight()}></fire-canvas>
<fire-canvas effect="flmae"></fire-canvas>
