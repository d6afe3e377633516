<h1>Firewood</h1>
