//! Debian's QEMU, kernel and BlueZ, unpacked into a cache. Installing them would change how this machine boots.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use super::file_name;
use crate::shell::{Run, cache_dir, command, files_under, unless_stamped};
use crate::tools;

const PACKAGES: &str = "qemu-system-x86 qemu-system-common qemu-system-data seabios bluez bluez-test-tools \
    busybox-static dbus-daemon dbus-bin";
/// Each after those that it needs. A kernel may have some of them built in.
const MODULES: &str = "rfkill crc16 sha512_generic ctr drbg ecc ecdh_generic ecb cmac af_alg algif_hash \
    algif_skcipher bluetooth hci_vhci";

pub struct Unpacked {
    folder: PathBuf,
}

impl Unpacked {
    pub fn fetch() -> Result<Self> {
        let cache = Self { folder: cache_dir()?.join("bluetooth-vm") };
        unless_stamped(&cache.path(".xtask-stamp"), [PACKAGES, MODULES].concat().as_bytes(), || cache.download())?;
        Ok(cache)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// A command that finds the unpacked libraries.
    pub fn command(&self, program: &str) -> Command {
        let mut command = command(program);
        command
            .env("LD_LIBRARY_PATH", format!("{0}/usr/lib/{1}:{0}/lib/{1}", self.folder.display(), "x86_64-linux-gnu"));
        command
    }

    pub fn find(&self, program: &str) -> Result<PathBuf> {
        let mut places =
            ["usr/bin", "bin", "usr/libexec/bluetooth"].iter().map(|folder| self.path(folder).join(program));
        places.find(|path| path.is_file()).with_context(|| format!("Debian's packages hold no {program}"))
    }

    pub fn kernel(&self) -> Result<PathBuf> {
        self.kernel_file("vmlinuz-")?.context("Debian's package holds no kernel")
    }

    pub fn modules(&self) -> Result<Vec<PathBuf>> {
        MODULES.split(' ').filter_map(|name| self.kernel_file(&format!("{name}.ko")).transpose()).collect()
    }

    fn kernel_file(&self, prefix: &str) -> Result<Option<PathBuf>> {
        Ok(files_under(&self.path("kernel"), &|_| false)?.into_iter().find(|file| file_name(file).starts_with(prefix)))
    }

    fn download(&self) -> Result<()> {
        fs::remove_dir_all(&self.folder).ok();
        let archives = self.path("archives");
        fs::create_dir_all(&archives)?;
        let _turn = tools::update_apt()?;
        let words_after = |listing: &str, marker: &str| -> Vec<String> {
            let rests = listing.lines().filter_map(|line| line.trim().strip_prefix(marker));
            rests.filter_map(|rest| rest.split_whitespace().next().map(str::to_owned)).collect()
        };
        let plan = command("apt-get")
            .args(["--simulate", "install", "--no-install-recommends"])
            .args(PACKAGES.split(' '))
            .read()?;
        let libraries = words_after(&plan, "Inst ").into_iter().filter(|name| name.starts_with("lib"));
        let kernel = command("apt-cache").args(["depends", "linux-image-amd64"]).env("LC_ALL", "C").read()?;
        let mut download = command("apt-get");
        download
            .args(["download", "-qq"])
            .args(PACKAGES.split(' '))
            .args(libraries)
            .args(words_after(&kernel, "Depends:"));
        download.current_dir(&archives).run()?;

        for archive in files_under(&archives, &|_| false)? {
            if file_name(&archive).starts_with("linux-image-") {
                self.unpack_kernel(archive)?;
            } else {
                command("dpkg-deb").arg("--extract").arg(archive).arg(&self.folder).read()?;
            }
        }
        Ok(fs::remove_dir_all(archives)?)
    }

    /// Leaves out the thousands of drivers.
    fn unpack_kernel(&self, archive: PathBuf) -> Result<()> {
        fs::create_dir_all(self.path("kernel"))?;
        let mut unpacker = command("dpkg-deb").arg("--fsys-tarfile").arg(archive).stdout(Stdio::piped()).spawn()?;
        command("tar")
            .args([
                "-x",
                "--wildcards",
                "*/vmlinuz-*",
                "*/kernel/crypto/*",
                "*/kernel/lib/*",
                "*/bluetooth/*",
                "*/rfkill/*",
            ])
            .current_dir(self.path("kernel"))
            .stdin(unpacker.stdout.take().context("dpkg-deb has no output")?)
            .run()?;
        ensure!(unpacker.wait()?.success(), "cannot unpack the kernel");
        Ok(())
    }
}
