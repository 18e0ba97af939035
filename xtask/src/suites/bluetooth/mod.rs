//! Boots Linux in QEMU, with BlueZ and two virtual adapters, and has two `dama` processes play there.
//! The machine has no network, and nothing on this one needs Bluetooth.

mod debian;

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result, ensure};

use self::debian::Unpacked;
use crate::shell::{Run, command, files_under, target_dir};
use crate::tools;

/// Only a guard against a hang.
const TIME_LIMIT_SECONDS: &str = "900";
/// The last word of `init.sh`, if all went well.
const PASSED: &str = "bluetooth: passed";

pub fn run() -> Result<()> {
    ensure!(cfg!(all(target_os = "linux", target_arch = "x86_64")), "this suite needs Debian on x86-64");
    let programs = [tools::example("two_adapters")?, tools::dama()?];
    let debian = Unpacked::fetch()?;
    boot(&debian, &ramdisk(&debian, &programs)?)
}

fn ramdisk(debian: &Unpacked, ours: &[PathBuf]) -> Result<PathBuf> {
    let root = target_dir().join("bluetooth-vm/root");
    fs::remove_dir_all(&root).ok();
    for folder in ["bin", "modules"] {
        fs::create_dir_all(root.join(folder))?;
    }
    fs::write(root.join("init.sh"), include_str!("init.sh"))?;
    let busybox = debian.find("busybox")?;
    fs::copy(&busybox, root.join("bin/busybox"))?;
    for (order, module) in debian.modules()?.iter().enumerate() {
        fs::copy(module, root.join(format!("modules/{order:02}-{}", file_name(module))))?;
    }
    let theirs = ["bluetoothd", "btvirt", "dbus-daemon", "dbus-send"].map(|name| debian.find(name));
    for program in theirs.into_iter().collect::<Result<Vec<_>>>()?.iter().chain(ours) {
        command("strip").arg("-o").arg(root.join("bin").join(file_name(program))).arg(program).read()?;
        let listing = debian.command("ldd").arg(program).read()?;
        for library in listing.split_whitespace().filter(|word| word.starts_with('/')).map(Path::new) {
            // The loader is sought in `lib64`, and told to look there for the rest.
            fs::create_dir_all(root.join("lib64"))?;
            fs::copy(library, root.join("lib64").join(file_name(library)))?;
        }
    }

    let files = files_under(&root, &|_| false)?;
    let names =
        files.iter().filter_map(|file| file.strip_prefix(&root).ok()).map(|name| format!("{}\n", name.display()));
    let (list, archive) = (root.with_extension("list"), root.with_extension("cpio"));
    fs::write(&list, format!("bin\nlib64\nmodules\n{}", names.collect::<String>()))?;
    let mut cpio = command(busybox);
    cpio.args(["cpio", "-o", "-H", "newc"])
        .current_dir(&root)
        .stdin(File::open(list)?)
        .stdout(File::create(&archive)?)
        .run()?;
    Ok(archive)
}

fn boot(debian: &Unpacked, ramdisk: &Path) -> Result<()> {
    let mut qemu = debian.command("timeout");
    qemu.arg(TIME_LIMIT_SECONDS).arg(debian.find("qemu-system-x86_64")?);
    for firmware in ["usr/share/qemu", "usr/share/seabios"] {
        qemu.arg("-L").arg(debian.path(firmware));
    }
    qemu.env("QEMU_MODULE_DIR", debian.path("usr/lib/x86_64-linux-gnu/qemu"))
        .args("-accel tcg -cpu max -m 768 -nodefaults -nic none -display none -serial stdio -no-reboot".split(' '))
        .arg("-kernel")
        .arg(debian.kernel()?)
        .arg("-initrd")
        .arg(ramdisk)
        .arg("-append")
        .arg("console=ttyS0 quiet panic=-1 mitigations=off cryptomgr.notests rdinit=/bin/busybox -- sh /init.sh");
    let mut machine = qemu.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().context("cannot start QEMU")?;
    let mut passed = false;
    for line in BufReader::new(machine.stdout.take().context("QEMU has no output")?).split(b'\n') {
        let line = String::from_utf8_lossy(&line?).trim_end().to_owned();
        passed |= line == PASSED;
        eprintln!("{line}");
    }
    let status = machine.wait()?;
    ensure!(passed, "the games in the virtual machine failed (QEMU's {status})");
    Ok(())
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
