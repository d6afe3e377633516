export default function Plain() {
  return <p>No fire</p>;
}
