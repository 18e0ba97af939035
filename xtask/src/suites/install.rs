//! Installs a copy of the checkout by both routes, with no web tools at hand, and compares what is served.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::bundle;
use crate::shell::{Run, command, files_under, read_file, relative_name, root, target_dir};

const WEB_TOOLS: [&str; 7] = ["node", "nodejs", "npm", "npx", "micromamba", "wasm-bindgen", "wasm-pack"];

/// The workspace's debug profile, which a package does not carry, so that what the other suites compiled is reused.
/// Without assertions the server embeds the bundle, as a release does.
const CARGO_CONFIG: &str = r#"
[profile.dev]
debug = "line-tables-only"

[profile.dev.package]
"*" = { debug = false }
argon2 = { opt-level = 3 }
brotli = { opt-level = 3 }
miniz_oxide = { opt-level = 3 }
png = { opt-level = 3 }
tiny-skia = { opt-level = 3 }
sha2 = { opt-level = 3 }
dama-engine = { opt-level = 0 }
dama-rules = { opt-level = 0 }
dama-server = { debug-assertions = false }
rust-embed = { debug-assertions = false }
"#;

pub fn run() -> Result<()> {
    let scratch = Scratch::new()?;
    let source = scratch.copy_checkout()?;
    let url = format!("file://{}", source.display());
    let from_git = scratch.install("from-git", &["--git", &url, "dama"])?;
    let from_packages = scratch.install_packages(&source)?;
    for folder in ["source", "packages"] {
        fs::remove_dir_all(scratch.folder.join(folder))?;
    }
    scratch.check_served_app(&from_git).context("the install from git")?;
    scratch.check_served_app(&from_packages).context("the install from packages")
}

/// A folder outside the checkout, with a `PATH` of its own.
struct Scratch {
    folder: PathBuf,
    /// Cargo's records of what it had built before.
    fingerprints: Vec<PathBuf>,
}

impl Scratch {
    fn new() -> Result<Self> {
        let folder = env::temp_dir().join(format!("dama-install-{}", process::id()));
        fs::create_dir(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
        let scratch = Self { folder, fingerprints: our_fingerprints() };
        fs::write(scratch.folder.join("cargo.toml"), CARGO_CONFIG)?;
        link_programs_but_web_tools(&scratch.folder.join("bin"))?;
        Ok(scratch)
    }

    fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = command(program);
        command.current_dir(&self.folder).env("PATH", self.folder.join("bin")).env("CARGO_TARGET_DIR", target_dir());
        command
    }

    fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = self.command("cargo");
        cargo.args([subcommand, "--config"]).arg(self.folder.join("cargo.toml"));
        cargo
    }

    /// A repository of what would be committed, so that changes are tested before they are.
    fn copy_checkout(&self) -> Result<PathBuf> {
        let source = self.folder.join("source");
        let names = command("git").args(["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).read()?;
        for name in names.split('\0').filter(|name| root().join(name).is_file()) {
            let copy = source.join(name);
            fs::create_dir_all(copy.parent().unwrap_or(&source))?;
            fs::copy(root().join(name), copy)?;
        }
        let identity = ["-c", "user.name=xtask", "-c", "user.email=xtask@localhost", "-c", "commit.gpgsign=false"];
        for arguments in [&["init", "--quiet"][..], &["add", "--all"], &["commit", "--quiet", "--message=Copy"]] {
            self.command("git").current_dir(&source).args(identity).args(arguments).run()?;
        }
        Ok(source)
    }

    fn install(&self, name: &str, origin: &[&str]) -> Result<PathBuf> {
        let prefix = self.folder.join(name);
        self.cargo("install").args(["--debug", "--locked", "--root"]).arg(&prefix).args(origin).run()?;
        Ok(prefix.join("bin/dama"))
    }

    /// Unpacks the `.crate` files, and lets them stand in for the registry's.
    fn install_packages(&self, source: &Path) -> Result<PathBuf> {
        let packages = self.folder.join("packages");
        let mut package = self.cargo("package");
        package
            .current_dir(source)
            .args(["--workspace", "--exclude=dama-wasm*", "--no-verify", "--quiet", "--target-dir"])
            .arg(&packages)
            .run()?;

        let version = env!("CARGO_PKG_VERSION");
        let mut config = format!("{CARGO_CONFIG}\n[patch.crates-io]\n");
        for archive in files_under(&packages.join("package"), &Path::is_dir)? {
            let file_name = archive.file_name().unwrap_or_default().to_string_lossy();
            let Some(name) = file_name.strip_suffix(&format!("-{version}.crate")) else { continue };
            self.command("tar").arg("-xzf").arg(&archive).arg("-C").arg(&packages).run()?;
            config += &format!("{name} = {{ path = '{}/{name}-{version}' }}\n", packages.display());
        }
        fs::write(self.folder.join("cargo.toml"), config)?;

        let binary_package = packages.join(format!("dama-{version}"));
        // Points the packaged lock file at the stand-ins, and leaves the other versions as they are.
        self.cargo("update").current_dir(&binary_package).args(["--quiet", "--workspace"]).run()?;
        self.install("from-packages", &["--path", &binary_package.to_string_lossy()])
    }

    fn check_served_app(&self, binary: &Path) -> Result<()> {
        let mut serve = self.command(binary);
        serve.args(["serve", "--listen", "127.0.0.1:0"]).env("DAMA_DATA_DIR", self.folder.join("data"));
        let mut server = serve.stdout(Stdio::piped()).spawn()?;
        let result = server.stdout.as_mut().context("no output").and_then(compare_with_bundle);
        server.kill()?;
        server.wait()?;
        result
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.folder).ok();
        // Cargo takes a git checkout to be unchanging, so the next run would reuse this one's build for other sources.
        for added in our_fingerprints().iter().filter(|path| !self.fingerprints.contains(path)) {
            fs::remove_dir_all(added).ok();
        }
    }
}

fn our_fingerprints() -> Vec<PathBuf> {
    let entries = fs::read_dir(target_dir().join("debug/.fingerprint")).into_iter().flatten().flatten();
    entries.filter(|entry| entry.file_name().to_string_lossy().starts_with("dama-")).map(|entry| entry.path()).collect()
}

fn compare_with_bundle(server_output: impl Read) -> Result<()> {
    let greeting = BufReader::new(server_output).lines().next().context("the server did not start")??;
    let address = greeting.split('/').nth(2).with_context(|| format!("no address in `{greeting}`"))?;
    let folder = root().join(bundle::FOLDER);
    ensure!(fetch(address, "")? == read_file(&folder.join("index.html"))?, "/ is not the app's page");
    let files = files_under(&folder, &|_| false)?;
    for file in &files {
        let name = relative_name(file, &folder);
        ensure!(fetch(address, &name)? == read_file(file)?, "/{name} differs from the bundle's");
    }
    eprintln!("All {} files of the bundle are served", files.len());
    Ok(())
}

fn fetch(address: &str, name: &str) -> Result<Vec<u8>> {
    let mut stream = TcpStream::connect(address)?;
    stream.write_all(format!("GET /{name} HTTP/1.0\r\n\r\n").as_bytes())?;
    let mut response = Vec::new();
    stream.read_to_end(&mut response)?;
    let head = response.windows(4).position(|bytes| bytes == b"\r\n\r\n").context("not an HTTP response")?;
    Ok(response.split_off(head + 4))
}

#[cfg(unix)]
fn link_programs_but_web_tools(bin: &Path) -> Result<()> {
    fs::create_dir(bin)?;
    let path = env::var_os("PATH").unwrap_or_default();
    for program in env::split_paths(&path).flat_map(fs::read_dir).flatten().flatten() {
        let link = bin.join(program.file_name());
        if !WEB_TOOLS.iter().any(|tool| program.file_name() == *tool) && !link.is_symlink() {
            std::os::unix::fs::symlink(program.path(), link)?;
        }
    }
    Ok(())
}

#[cfg(not(unix))]
fn link_programs_but_web_tools(_bin: &Path) -> Result<()> {
    anyhow::bail!("hiding {WEB_TOOLS:?} from PATH needs a Unix system")
}
