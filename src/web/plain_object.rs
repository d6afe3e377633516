//! Plain objects that cross the boundary. One list gives both Rust's accessors and TypeScript's interface, so a
//! member that is renamed on one side no longer compiles on the other.

use js_sys::Object;
use wasm_bindgen::prelude::*;

/// An object with no prototype, so that a page's setters on `Object.prototype` do not run.
pub fn bare_object<Type: JsCast>() -> Type {
    Object::create(JsValue::NULL.unchecked_ref::<Object>()).unchecked_into()
}

/// Declares an object that TypeScript makes and Rust reads (`from_js`), or the reverse (`to_js`, which gives it a
/// `new` that takes the members in order). A member is its Rust name and type, then its TypeScript name and type.
macro_rules! plain_object {
    (@interface $name:literal { $($(#[doc = $doc:literal])* $key:ident: $ts:literal,)+ }) => {
        #[wasm_bindgen(typescript_custom_section)]
        const INTERFACE: &str = concat!(
            "export interface ", $name, " {\n", $($("/**", $doc, " */\n",)* stringify!($key), ": ", $ts, ";\n",)+ "}"
        );
    };
    ($(#[doc = $about:literal])* from_js $type:ident as $name:tt {
        $($(#[doc = $doc:literal])* $member:ident: $rust:ty => $key:ident: $ts:literal,)+
    }) => {
        plain_object!(@interface $name { $($(#[doc = $doc])* $key: $ts,)+ });

        #[wasm_bindgen]
        extern "C" {
            $(#[doc = $about])*
            #[wasm_bindgen(typescript_type = $name)]
            pub type $type;
            $(
                #[wasm_bindgen(method, getter, js_name = $key)]
                pub fn $member(this: &$type) -> $rust;
            )+
        }
    };
    ($(#[doc = $about:literal])* to_js $type:ident as $name:tt {
        $($(#[doc = $doc:literal])* $member:ident: $rust:ty => $key:ident: $ts:literal,)+
    }) => {
        plain_object!(@interface $name { $($(#[doc = $doc])* $key: $ts,)+ });

        #[wasm_bindgen]
        extern "C" {
            $(#[doc = $about])*
            #[wasm_bindgen(typescript_type = $name)]
            pub type $type;
            $(
                #[wasm_bindgen(method, setter = $key)]
                fn $member(this: &$type, value: $rust);
            )+
        }

        impl $type {
            pub fn new($($member: $rust),+) -> Self {
                let object: Self = $crate::plain_object::bare_object();
                $(object.$member($member);)+
                object
            }
        }
    };
}

pub(super) use plain_object;
