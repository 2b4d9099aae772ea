//! The Linux packages that Rust does not bring. Windows and macOS need none.

use std::io::IsTerminal;
use std::process::{Command, Stdio};

use anyhow::{Result, bail, ensure};

use crate::workspace::Run;

/// The one for which the system's packages are installed.
pub(crate) const PYTHON: &str = "/usr/bin/python3";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    /// Compiling the desktop app.
    Build,
    /// Opening the app's window or the plugin's editor. These libraries are loaded at run time.
    Window,
    /// A display for tests on a machine that has none.
    VirtualDisplay,
    /// Rendering screens with no display or graphics card.
    Screenshots,
    /// Making the system's calls fail in tests, as they do on a network drive.
    FailingDrives,
    Python,
    /// Running the site in tests.
    Browser,
    /// Checking its scripts.
    Node,
    /// The pitch tracker that ours is timed against. It is GPL, so it is only ever run.
    Aubio,
    DebianPackage,
    /// Linking for Windows.
    WindowsBuild,
    WindowsSetup,
    WindowsSigning,
    /// Running Windows programs, and recording their sound.
    Wine,
}

enum Probe {
    /// This command succeeds.
    Runs(&'static [&'static str]),
    /// The dynamic linker knows this library.
    Library(&'static str),
}

struct Need {
    purpose: Purpose,
    probe: Probe,
    /// The package's name for each of [`Manager::ALL`].
    packages: [&'static str; 3],
}

#[rustfmt::skip]
const NEEDS: &[Need] = {
    use {Probe::*, Purpose::*};
    const fn need(purpose: Purpose, probe: Probe, packages: [&'static str; 3]) -> Need {
        Need { purpose, probe, packages }
    }
    &[
        need(Build, Runs(&["pkg-config", "--version"]), ["pkg-config", "pkgconf-pkg-config", "pkgconf"]),
        need(Build, Runs(&["pkg-config", "alsa"]), ["libasound2-dev", "alsa-lib-devel", "alsa-lib"]),
        need(Build, Runs(&["pkg-config", "libudev"]), ["libudev-dev", "systemd-devel", "systemd-libs"]),
        need(Window, Library("libGL.so.1"), ["libgl1", "libglvnd-glx", "libglvnd"]),
        need(Window, Library("libEGL.so.1"), ["libegl1", "libglvnd-egl", "libglvnd"]),
        need(Window, Library("libX11.so.6"), ["libx11-6", "libX11", "libx11"]),
        need(Window, Library("libX11-xcb.so.1"), ["libx11-xcb1", "libX11-xcb", "libx11"]),
        need(Window, Library("libXcursor.so.1"), ["libxcursor1", "libXcursor", "libxcursor"]),
        need(Window, Library("libXi.so.6"), ["libxi6", "libXi", "libxi"]),
        need(Window, Library("libxkbcommon-x11.so.0"), ["libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"]),
        need(VirtualDisplay, Runs(&["Xvfb", "-help"]), ["xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"]),
        need(VirtualDisplay, Library("libGLX_mesa.so.0"), ["libglx-mesa0", "mesa-libGL", "mesa"]),
        need(Screenshots, Library("libvulkan.so.1"), ["libvulkan1", "vulkan-loader", "vulkan-icd-loader"]),
        need(Screenshots, Library("libvulkan_lvp.so"), ["mesa-vulkan-drivers", "mesa-vulkan-drivers", "vulkan-swrast"]),
        need(FailingDrives, Runs(&["strace", "-V"]), ["strace", "strace", "strace"]),
        need(Python, Runs(&["python3", "-c", "import ensurepip, venv"]), ["python3-venv", "python3", "python"]),
        need(Python, Library("libatomic.so.1"), ["libatomic1", "libatomic", "gcc-libs"]),
        need(Python, Runs(&["fc-list", "--version"]), ["fontconfig", "fontconfig", "fontconfig"]),
        // Worksheets' titles in Urdu, Hindi and Thai.
        need(Python, Runs(&["sh", "-c", "for c in 6c1 915 e01; do fc-list -q :charset=$c || exit; done"]), ["fonts-noto-core", "default-fonts-other-sans", "noto-fonts"]),
        need(Browser, Runs(&["sh", "-c", "command -v google-chrome || command -v chromium || command -v chromium-browser"]), ["chromium"; 3]),
        need(Node, Runs(&["npm", "--version"]), ["npm"; 3]),
        need(Aubio, Runs(&[PYTHON, "-c", "import aubio"]), ["python3-aubio", "python3-aubio", "python-aubio"]),
        need(DebianPackage, Runs(&["dpkg-shlibdeps", "--version"]), ["dpkg-dev", "dpkg-dev", "dpkg"]),
        need(WindowsBuild, Runs(&["x86_64-w64-mingw32-gcc", "--version"]), ["gcc-mingw-w64-x86-64-win32", "mingw64-gcc", "mingw-w64-gcc"]),
        need(WindowsSetup, Runs(&["makensis", "-VERSION"]), ["nsis", "mingw64-nsis", "nsis"]),
        need(WindowsSigning, Runs(&["sh", "-c", "command -v osslsigncode"]), ["osslsigncode"; 3]),
        need(Wine, Runs(&["wine", "--version"]), ["wine"; 3]),
        need(Wine, Runs(&["wineserver", "--version"]), ["wine64", "wine", "wine"]),
        need(Wine, Runs(&["pulseaudio", "--version"]), ["pulseaudio"; 3]),
        need(Wine, Runs(&["parec", "--version"]), ["pulseaudio-utils", "pulseaudio-utils", "libpulse"]),
    ]
};

#[derive(Clone, Copy, PartialEq)]
enum Manager {
    Apt,
    Dnf,
    Pacman,
}

impl Manager {
    const ALL: [Self; 3] = [Self::Apt, Self::Dnf, Self::Pacman];

    fn install(self) -> &'static [&'static str] {
        match self {
            Self::Apt => &["apt-get", "install", "--yes", "--no-install-recommends"],
            Self::Dnf => &["dnf", "install"],
            Self::Pacman => &["pacman", "--sync", "--needed"],
        }
    }

    fn packages(self, needs: &[&Need]) -> Vec<&'static str> {
        let mut packages: Vec<_> = needs.iter().map(|n| n.packages[self as usize]).collect();
        packages.dedup();
        packages
    }
}

/// Finds what is missing for these purposes, says so, and installs it.
///
/// Without apt it fails with the command to run instead.
pub(crate) fn provide(purposes: &[Purpose]) -> Result<()> {
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let needs = missing(purposes);
    if needs.is_empty() {
        return Ok(());
    }
    let found = Manager::ALL
        .into_iter()
        .find(|manager| succeeds(&[manager.install()[0], "--version"]));
    if found != Some(Manager::Apt) {
        bail!(advice(found, &needs));
    }

    let packages = Manager::Apt.packages(&needs);
    eprintln!("Installing missing system packages: {}", packages.join(" "));
    // One unreachable third-party source fails the update, but need not stop the install.
    if let Err(error) = as_root(&["apt-get", "update"]).run() {
        eprintln!("warning: {error}");
    }
    if let Err(error) = as_root(Manager::Apt.install()).args(packages).run() {
        return Err(error.context(advice(found, &needs)));
    }
    let left = Manager::Apt.packages(&missing(purposes));
    ensure!(
        left.is_empty(),
        "installed, yet unusable: {}",
        left.join(" ")
    );
    Ok(())
}

pub(crate) fn debian_packages(purpose: Purpose) -> Vec<&'static str> {
    let needs: Vec<_> = NEEDS.iter().filter(|it| it.purpose == purpose).collect();
    Manager::Apt.packages(&needs)
}

fn missing(purposes: &[Purpose]) -> Vec<&'static Need> {
    let libraries = Command::new("/sbin/ldconfig")
        .arg("--print-cache")
        .output()
        .map(|output| String::from_utf8_lossy(&output.stdout).into_owned())
        .unwrap_or_default();
    NEEDS
        .iter()
        .filter(|need| purposes.contains(&need.purpose))
        .filter(|need| match need.probe {
            Probe::Runs(command) => !succeeds(command),
            Probe::Library(name) => !libraries.split_whitespace().any(|word| word == name),
        })
        .collect()
}

fn advice(manager: Option<Manager>, needs: &[&Need]) -> String {
    match manager {
        Some(manager) => format!(
            "system packages are missing. Install them with:\n\n    sudo {} {}\n",
            manager.install().join(" "),
            manager.packages(needs).join(" ")
        ),
        None => format!(
            "system packages are missing. Install your system's versions of Debian's {}",
            Manager::Apt.packages(needs).join(", ")
        ),
    }
}

fn succeeds(command: &[&str]) -> bool {
    Command::new(command[0])
        .args(&command[1..])
        .output()
        .is_ok_and(|output| output.status.success())
}

fn as_root(words: &[&str]) -> Command {
    let is_root = Command::new("id")
        .arg("-u")
        .output()
        .is_ok_and(|output| output.stdout == b"0\n");
    let mut command = Command::new(if is_root { "env" } else { "sudo" });
    if !std::io::stdin().is_terminal() {
        command.arg("DEBIAN_FRONTEND=noninteractive");
    }
    // Standard output is kept for a task's result.
    command.args(words).stdout(Stdio::from(std::io::stderr()));
    command
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_apt_the_exact_command_is_given() {
        let needs: Vec<_> = NEEDS
            .iter()
            .filter(|need| need.purpose == Purpose::Build)
            .collect();
        assert!(
            advice(Some(Manager::Dnf), &needs)
                .contains("sudo dnf install pkgconf-pkg-config alsa-lib-devel systemd-devel\n")
        );
        assert!(advice(None, &needs).ends_with("pkg-config, libasound2-dev, libudev-dev"));
    }
}
