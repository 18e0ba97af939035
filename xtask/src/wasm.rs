//! Builds the WebAssembly modules and their JavaScript bindings.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{
    Run, cache_dir, command, home_dir, path_starting_with, read_file, root, target_dir, unless_stamped, which,
};

/// Each is built from the package `dama-wasm-NAME`.
const MODULES: [&str; 4] = ["rules", "engine", "pdn", "nearby"];
pub const TARGET: &str = "wasm32-unknown-unknown";
pub const OUTPUT: &str = "web/src/generated/wasm";
const CONDA_RUST: &str = "1.96.0";

pub fn build() -> Result<()> {
    let toolchain = Toolchain::find_or_install()?;
    // A folder of its own, since this may be another compiler than the native one.
    let build_dir = target_dir().join("browser");
    toolchain
        .command("cargo")?
        .args(["build", "--lib", "--profile", "wasm", "--target", TARGET])
        .args(package_flags())
        .env("CARGO_TARGET_DIR", &build_dir)
        .env("CARGO_ENCODED_RUSTFLAGS", rust_flags(&toolchain)?.join("\x1f"))
        .run()?;
    MODULES.iter().try_for_each(|name| bind(name, &build_dir.join(TARGET).join(format!("wasm/dama_wasm_{name}.wasm"))))
}

pub fn package_flags() -> impl Iterator<Item = String> {
    MODULES.iter().map(|name| format!("--package=dama-wasm-{name}"))
}

fn bind(name: &str, module: &Path) -> Result<()> {
    let output = root().join(OUTPUT);
    unless_stamped(&output.join(format!(".{name}.stamp")), &read_file(module)?, || {
        Bindgen::new()
            .input_path(module)
            .out_name(name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(false)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(&output)
            .context("wasm-bindgen failed")
    })
}

/// SIMD on, and this machine's paths out of the panic messages.
fn rust_flags(toolchain: &Toolchain) -> Result<Vec<String>> {
    let cargo_home = match env::var_os("CARGO_HOME") {
        Some(folder) => PathBuf::from(folder),
        None => home_dir()?.join(".cargo"),
    };
    // The registry's folder exists only once something has been fetched, which xtask's own build has done.
    let registries = fs::read_dir(cargo_home.join("registry/src")).into_iter().flatten().flatten();
    let mut prefixes: Vec<PathBuf> = registries.map(|entry| entry.path()).collect();
    prefixes.sort();
    prefixes.extend([toolchain.sysroot()?, root().to_owned()]);

    let mut flags = vec!["-Ctarget-feature=+simd128".to_owned()];
    flags.extend(prefixes.iter().map(|prefix| format!("--remap-path-prefix={}=", prefix.display())));
    Ok(flags)
}

/// A Rust toolchain: the one on `PATH`, or one in a folder of its own.
struct Toolchain {
    bin: Option<PathBuf>,
}

impl Toolchain {
    fn find_or_install() -> Result<Self> {
        let native = Self { bin: None };
        if native.has_target() {
            return Ok(native);
        }
        let folder = cache_dir()?.join("wasm-toolchain");
        let cached = Self { bin: Some(folder.join("bin")) };
        if cached.has_target() {
            return Ok(cached);
        }
        if which("micromamba").is_some() {
            install_from_conda(&folder)?;
            return Ok(cached);
        }
        command("rustup")
            .args(["target", "add", TARGET])
            .run()
            .with_context(|| format!("Rust's {TARGET} target is missing, and takes rustup or micromamba to install"))?;
        Ok(native)
    }

    fn command(&self, program: &str) -> Result<Command> {
        let Some(bin) = &self.bin else { return Ok(command(program)) };
        let mut command = command(bin.join(program));
        command.env("PATH", path_starting_with(bin)?).env("RUSTC", bin.join("rustc"));
        Ok(command)
    }

    fn sysroot(&self) -> Result<PathBuf> {
        Ok(self.command("rustc")?.args(["--print", "sysroot"]).read()?.into())
    }

    fn has_target(&self) -> bool {
        self.sysroot().is_ok_and(|sysroot| sysroot.join("lib/rustlib").join(TARGET).is_dir())
    }
}

fn install_from_conda(folder: &Path) -> Result<()> {
    command("micromamba")
        .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
        .arg(folder)
        .args([format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")])
        .run()
}
