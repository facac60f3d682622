package dev.tadka.cli.install;

import dev.tadka.telemetry.sources.DriveSetup;
import dev.tadka.telemetry.sources.Host;
import dev.tadka.telemetry.sources.Mounts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Whether the drives under a folder are trimmed, poll, and have all their paths.
 *
 * @param root the root of this machine's files, for the timer that trims
 */
record DriveCheck(Host host, Path root) {

    List<DoctorFinding> of(Path folder) {
        return Mounts.holding(host, folder).optional().stream()
                .flatMap(mount ->
                        mount.drives().stream().flatMap(name -> of(mount, DriveSetup.of(host, name)).stream()))
                .toList();
    }

    List<DoctorFinding> of(Mounts.Mount mount, DriveSetup drive) {
        List<DoctorFinding> findings = new ArrayList<>(List.of(trim(mount, drive)));
        findings.add(
                DoctorFinding.ok(
                        "polling",
                        drive.name()
                                + (drive.polls() == null
                                        ? " is no NVMe drive, and has no queues that poll"
                                        : drive.polls()
                                                ? " has queues that poll"
                                                : " has no queue that polls; nvme.poll_queues=N adds some, which helps only io_uring with IOPOLL")));
        if (drive.paths().stream().anyMatch(path -> !path.startsWith("pcie"))) {
            String paths = drive.name() + " has the paths: " + String.join(", ", drive.paths());
            findings.add(
                    drive.paths().stream().allMatch(path -> path.endsWith(" live"))
                            ? DoctorFinding.ok("nvme-of", paths)
                            : DoctorFinding.note("nvme-of", paths + "; see nvme list-subsys"));
        }
        return findings;
    }

    private DoctorFinding trim(Mounts.Mount mount, DriveSetup drive) {
        if (!drive.takesDiscards()) {
            return DoctorFinding.ok("trim", drive.name() + " takes no discards, so it cannot be trimmed");
        }
        if (mount.options().stream().anyMatch(option -> option.startsWith("discard"))) {
            return DoctorFinding.ok("trim", drive.name() + " is trimmed as files are deleted");
        }
        return Files.isSymbolicLink(root.resolve("etc/systemd/system/timers.target.wants/fstrim.timer"))
                ? DoctorFinding.ok("trim", drive.name() + " is trimmed by fstrim.timer")
                : DoctorFinding.note(
                        "trim",
                        drive.name()
                                + " is trimmed neither by fstrim.timer nor by its mount, and may slow as it fills; try systemctl enable --now fstrim.timer");
    }
}
