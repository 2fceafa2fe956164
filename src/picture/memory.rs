//! Measures how much more memory this process can use before it hits a limit or the kernel has to
//! kill a process.

use std::fs;
use std::path::Path;

use rustix::process::{Resource, getrlimit};

/// The paths and statistic names that one version of Linux control groups (v1 or v2) uses.
struct Cgroups {
    root: &'static str,
    /// The controller's name in `/proc/self/cgroup`, which is empty for v2.
    controller: &'static str,
    limits: &'static [&'static str],
    usage: &'static str,
    cached: [&'static str; 2],
    mapped: &'static str,
}

const CGROUPS: [Cgroups; 2] = [
    Cgroups {
        root: "sys/fs/cgroup",
        controller: "",
        limits: &["memory.max", "memory.high"],
        usage: "memory.current",
        cached: ["inactive_file", "active_file"],
        mapped: "file_mapped",
    },
    Cgroups {
        root: "sys/fs/cgroup/memory",
        controller: "memory",
        limits: &["memory.limit_in_bytes"],
        usage: "memory.usage_in_bytes",
        cached: ["total_inactive_file", "total_active_file"],
        mapped: "total_mapped_file",
    },
];

/// The bytes still available under the tightest limit: the machine's memory, the control group of a
/// service or container, or `ulimit`.
pub fn free() -> u64 {
    let under_rlimit = |(resource, used): (Resource, &str)| {
        Some(getrlimit(resource).current?.saturating_sub(in_use(used)))
    };
    let rlimits = [(Resource::Data, "VmData:"), (Resource::As, "VmSize:")];
    rlimits.into_iter().filter_map(under_rlimit).fold(free_under(Path::new("/")), u64::min)
}

/// Reads a memory field such as `VmData:` from `/proc/self/status`, in bytes.
pub fn in_use(name: &str) -> u64 {
    number_after(&read(Path::new("/proc/self/status")), name).unwrap_or(0) * 1024
}

fn free_under(root: &Path) -> u64 {
    let machine = number_after(&read(&root.join("proc/meminfo")), "MemAvailable:");
    let mut free = machine.map_or(u64::MAX, |kibibytes| kibibytes * 1024);
    for line in read(&root.join("proc/self/cgroup")).lines() {
        let [_, controller, group] = line.splitn(3, ':').collect::<Vec<_>>()[..] else { continue };
        for kind in CGROUPS.iter().filter(|kind| kind.controller == controller) {
            let groups = Path::new(group.trim_start_matches('/')).ancestors();
            let left = groups.filter_map(|group| kind.free_in(&root.join(kind.root).join(group)));
            free = left.fold(free, u64::min);
        }
    }
    free
}

impl Cgroups {
    /// The bytes left under a group's limit, or `None` if it has no limit. The page cache counts as
    /// free, because the kernel can reclaim it, except for mapped files such as the running code.
    fn free_in(&self, group: &Path) -> Option<u64> {
        let number = |file: &&str| read(&group.join(file)).trim().parse::<u64>().ok();
        let limit = self.limits.iter().filter_map(number).min()?;
        let details = read(&group.join("memory.stat"));
        let detail = |name: &str| number_after(&details, name).unwrap_or(0);
        let cached: u64 = self.cached.into_iter().map(detail).sum();
        let spare = cached.saturating_sub(detail(self.mapped));
        Some(limit.saturating_sub(number(&self.usage)?.saturating_sub(spare)))
    }
}

fn read(file: &Path) -> String {
    fs::read_to_string(file).unwrap_or_default()
}

/// The number after `name`, on a line that starts with it.
fn number_after(text: &str, name: &str) -> Option<u64> {
    text.lines().find_map(|line| {
        let mut words = line.split_whitespace();
        words.next().filter(|&word| word == name).and(words.next())?.parse().ok()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tightest_of_the_machine_and_every_group_above_counts() {
        let root = tempfile::tempdir().unwrap();
        let after = |files: &[(&str, &str)]| {
            for (name, text) in files {
                let path = root.path().join(name.replace('~', "sys/fs/cgroup"));
                fs::create_dir_all(path.parent().unwrap()).unwrap();
                fs::write(path, text).unwrap();
            }
            free_under(root.path())
        };
        assert_eq!(after(&[("proc/meminfo", "MemFree: 1 kB\nMemAvailable:   9 kB\n")]), 9216);
        let own = [("proc/self/cgroup", "4:memory:/box\n0::/a/b\n"), ("~/a/b/memory.max", "max\n")];
        assert_eq!(after(&own), 9216);
        let details = "anon 1\nfile_mapped 100\ninactive_file 300\nactive_file 200\n";
        let above = [
            ("~/a/memory.max", "5000\n"),
            ("~/a/memory.current", "3000\n"),
            ("~/a/memory.stat", details),
        ];
        assert_eq!(after(&above), 2400);
        let older = [
            ("~/memory/box/memory.limit_in_bytes", "900\n"),
            ("~/memory/box/memory.usage_in_bytes", "200\n"),
        ];
        assert_eq!(after(&older), 700);
    }
}
