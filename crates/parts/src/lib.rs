//! A *part* is a function with all the code and data that only it reaches. `site` moves each part into
//! a module of its own, and what several share into further modules. Calling a part's function before its
//! modules are instantiated traps. In any other build a part is an ordinary function.

/// It stamps the program with the version of the naming convention below.
#[cfg(feature = "split")]
use wasm_split_helpers as _;

/// The name under which a part imports the exports of the program's core.
pub const CORE: &str = "__wasm_split";

/// A file of parts has a custom section of this name for each of its modules.
pub const MODULE_SECTION: &str = "module";
/// Its last section, which a file that was cut short lacks. It has each module's number in two bytes, since a module
/// of the worker may be in several files, and must be linked only once.
pub const END_SECTION: &str = "end";
/// The last section of the worker's core, which holds its JavaScript.
pub const SCRIPT_SECTION: &str = "script";

/// Declares a part, which has its function's name.
///
/// The splitter cuts between an import and an export with these names. Its own macro also adds a loader,
/// which would have every worker download for itself.
#[cfg(feature = "split")]
#[macro_export]
macro_rules! part {
    ($visibility:vis fn $name:ident($($argument:ident: $type:ty),*) -> $output:ty $body:block) => {
        $visibility fn $name($($argument: $type),*) -> $output {
            #[link(wasm_import_module = "__wasm_split_placeholder__")]
            #[allow(improper_ctypes)]
            unsafe extern "C" {
                #[link_name = $crate::symbol!($name, "import")]
                safe fn import($($argument: $type),*) -> $output;
            }
            #[unsafe(export_name = $crate::symbol!($name, "export"))]
            #[allow(improper_ctypes_definitions)]
            extern "C" fn export($($argument: $type),*) -> $output $body

            import($($argument),*)
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! symbol {
    ($name:ident, $side:literal) => {
        concat!(
            "__wasm_split_00",
            stringify!($name),
            "00_",
            $side,
            "_00000000000000000000000000000000"
        )
    };
}

/// Declares a part, which has its function's name.
#[cfg(not(feature = "split"))]
#[macro_export]
macro_rules! part {
    ($function:item) => {
        $function
    };
}

/// Calls a library's function as the part of this name, which the program must declare with [`part!`].
#[cfg(feature = "split")]
#[macro_export]
macro_rules! elsewhere {
    (fn $name:ident($($argument:ident: $type:ty),*) -> $output:ty = $function:path;) => {
        #[link(wasm_import_module = "__wasm_split_placeholder__")]
        #[allow(improper_ctypes)]
        unsafe extern "C" {
            #[link_name = $crate::symbol!($name, "import")]
            safe fn $name($($argument: $type),*) -> $output;
        }
    };
}

/// Calls a library's function as the part of this name, which the program must declare with [`part!`].
#[cfg(not(feature = "split"))]
#[macro_export]
macro_rules! elsewhere {
    (fn $name:ident($($argument:ident: $type:ty),*) -> $output:ty = $function:path;) => {
        use $function as $name;
    };
}
