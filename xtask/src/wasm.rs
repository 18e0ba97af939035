//! Builds the WebAssembly modules and their JavaScript bindings.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{
    Run, cache_dir, command, home_dir, path_starting_with, read_file, root, target_dir, unless_stamped, which,
};

/// Each is built from the package `dama-wasm-NAME`.
const MODULES: [&str; 5] = ["rules", "engine", "pdn", "nearby", "tournament"];
pub const TARGET: &str = "wasm32-unknown-unknown";
pub const OUTPUT: &str = "web/src/generated/wasm";
const CONDA_RUST: &str = "1.96.0";

pub fn build() -> Result<()> {
    let toolchain = Toolchain::find_or_install()?;
    let output = root().join(OUTPUT);
    let built = compile(&toolchain, "browser", package_flags(), &[])?;
    MODULES.iter().try_for_each(|name| bind(name, &built, &output))?;
    build_simd_engine(&toolchain, &output)
}

/// Safari before 16.4 refuses a module with any SIMD in it, and only the engine gains from SIMD: so it is built twice.
fn build_simd_engine(toolchain: &Toolchain, output: &Path) -> Result<()> {
    let package = ["--package=dama-wasm-engine".to_owned()];
    let built = compile(toolchain, "browser-simd", package, &["-Ctarget-feature=+simd128"])?;
    let bound = built.join("bound");
    bind("engine", &built, &bound)?;
    ensure!(
        read_file(&bound.join("engine.js"))? == read_file(&output.join("engine.js"))?,
        "the app loads both builds of the engine through one engine.js, but their bindings differ"
    );
    fs::copy(bound.join("engine_bg.wasm"), output.join("engine_simd_bg.wasm"))?;
    Ok(())
}

/// Returns the folder that holds the modules. Each compiler and set of flags needs a `folder` of its own, or Cargo
/// would rebuild everything at each change between them.
fn compile(
    toolchain: &Toolchain,
    folder: &str,
    packages: impl IntoIterator<Item = String>,
    extra_flags: &[&str],
) -> Result<PathBuf> {
    let build_dir = target_dir().join(folder);
    let mut flags: Vec<String> = extra_flags.iter().map(|&flag| flag.to_owned()).collect();
    flags.extend(path_flags(toolchain)?);
    toolchain
        .command("cargo")?
        .args(["build", "--lib", "--profile", "wasm", "--target", TARGET])
        .args(packages)
        .env("CARGO_TARGET_DIR", &build_dir)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .run()?;
    Ok(build_dir.join(TARGET).join("wasm"))
}

pub fn package_flags() -> impl Iterator<Item = String> {
    MODULES.iter().map(|name| format!("--package=dama-wasm-{name}"))
}

fn bind(name: &str, built: &Path, output: &Path) -> Result<()> {
    let module = &built.join(format!("dama_wasm_{name}.wasm"));
    unless_stamped(&output.join(format!(".{name}.stamp")), &read_file(module)?, || {
        Bindgen::new()
            .input_path(module)
            .out_name(name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(false)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(output)
            .context("wasm-bindgen failed")
    })
}

/// Keeps this machine's paths out of the panic messages.
fn path_flags(toolchain: &Toolchain) -> Result<Vec<String>> {
    let cargo_home = match env::var_os("CARGO_HOME") {
        Some(folder) => PathBuf::from(folder),
        None => home_dir()?.join(".cargo"),
    };
    // The registry's folder exists only once something has been fetched, which xtask's own build has done.
    let registries = fs::read_dir(cargo_home.join("registry/src")).into_iter().flatten().flatten();
    let mut prefixes: Vec<PathBuf> = registries.map(|entry| entry.path()).collect();
    prefixes.sort();
    prefixes.extend([toolchain.sysroot()?, root().to_owned()]);

    Ok(prefixes.iter().map(|prefix| format!("--remap-path-prefix={}=", prefix.display())).collect())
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
