export default function Page() {
  return <h1>Firewood</h1>;
}
