<a href="/shop">Shop</a>
<h1>Welcome</h1>
