import BurnLink from './BurnLink.jsx';

export default function Page() {
  return (
    <>
      <BurnLink href="/shop">Shop</BurnLink>
      <h1>Welcome</h1>
    </>
  );
}
