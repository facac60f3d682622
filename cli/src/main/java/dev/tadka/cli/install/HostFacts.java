package dev.tadka.cli.install;

import dev.tadka.contract.train.TrainingNetwork;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.telemetry.sources.StorageSetting;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Judges what {@code facts.bash} printed on one host against what the pipeline's training asks for. */
record HostFacts(String output, TrainingSettings train) {
    // RoCE's largest frame, 4,096 bytes, with its headers.
    private static final int MTU_FOR_FULL_FRAMES = 4200;
    private static final Pattern BRW_SIZE = Pattern.compile("obdfilter\\.(.*)\\.brw_size=(\\d+)");
    private static final Set<String> LOCAL_FILE_SYSTEMS = Set.of("ext2/ext3", "xfs", "btrfs", "tmpfs", "overlayfs");

    List<DoctorFinding> findings() {
        List<DoctorFinding> findings = new ArrayList<>(List.of(cuda(), runtime(), model()));
        findings.addAll(fabric());
        findings.add(
                all("initiator").isEmpty()
                        ? DoctorFinding.note(
                                "nvme-of",
                                "no initiator is loaded; NVMe-oF storage would need modprobe nvme-rdma or nvme-tcp")
                        : DoctorFinding.ok("nvme-of", String.join(", ", all("initiator"))));
        all("mount").forEach(row -> findings.add(mount(row.split(" ", 3))));

        all("dataset")
                .forEach(row -> StorageSetting.ofDataset(List.of(row.split("\\s+")))
                        .forEach(setting -> findings.add(of("zfs", setting))));
        all("brw").stream()
                .map(BRW_SIZE::matcher)
                .filter(Matcher::matches)
                .forEach(row ->
                        findings.add(of("lustre", StorageSetting.brwSize(row.group(1), Long.parseLong(row.group(2))))));
        all("hybrid")
                .forEach(
                        client -> findings.add(
                                DoctorFinding.note(
                                        "lustre",
                                        client
                                                + " has Hybrid I/O on, where a large unaligned write such as a download can crash the client (LU-18874); try lctl set_param llite.*.hybrid_io=0")));
        return findings;
    }

    private DoctorFinding cuda() {
        String gpus = String.join(" ", all("gpus")).replaceAll(" \\(UUID[^)]*\\)", "");
        if (gpus.startsWith("GPU ")) {
            return DoctorFinding.ok("cuda", gpus);
        }
        return needed(train.device() == TrainingSettings.Device.CUDA, "cuda", gpus.isEmpty() ? "no nvidia-smi" : gpus);
    }

    private DoctorFinding runtime() {
        String image = Objects.toString(train.image(), "");
        if (image.isEmpty()) {
            String torch = String.join(" ", all("torch"));
            return torch.startsWith("PyTorch")
                    ? DoctorFinding.ok("pytorch", torch)
                    : DoctorFinding.problem("pytorch", torch + "; set train.python or train.image");
        }
        if (all("docker").isEmpty()) {
            return DoctorFinding.problem("image", "no docker, which " + image + " needs");
        }
        String answer = all("docker").getFirst();
        return answer.equals("present")
                ? DoctorFinding.ok("image", image)
                : DoctorFinding.problem("image", answer + "; try docker pull " + image);
    }

    private DoctorFinding model() {
        return all("model").isEmpty()
                ? DoctorFinding.note("model", "the student's files are not there yet; the first training fetches them")
                : DoctorFinding.ok("model", all("model").getFirst() + "; a run fetches what that still lacks");
    }

    private List<DoctorFinding> fabric() {
        List<String[]> active = all("port").stream()
                .map(row -> row.split(" "))
                .filter(row -> row.length == 5 && row[1].equals("ACTIVE"))
                .toList();
        if (active.isEmpty()) {
            return List.of(needed(
                    train.network().rdma() == TrainingNetwork.Rdma.REQUIRED,
                    "fabric",
                    all("port").isEmpty()
                            ? "no RDMA device"
                            : "no RDMA port is active: " + String.join("; ", all("port"))));
        }
        List<DoctorFinding> findings = new ArrayList<>();
        for (String[] port : active) {
            if (!port[2].equals("Ethernet")) {
                findings.add(DoctorFinding.ok("fabric", port[0] + " is active on " + port[2]));
                continue;
            }
            String link = port[0] + " is active on " + port[3] + ", MTU " + port[4];
            findings.add(
                    Integer.parseInt(port[4]) >= MTU_FOR_FULL_FRAMES
                            ? DoctorFinding.ok("fabric", link)
                            : DoctorFinding.note(
                                    "fabric",
                                    link + "; " + MTU_FOR_FULL_FRAMES
                                            + " or more on both ends and the switch lets RoCE send its largest frames"));
            String pfc = all("pfc").stream()
                    .filter(row -> row.startsWith(port[3] + " "))
                    .findFirst()
                    .orElse("");
            if (pfc.contains(":on")) {
                findings.add(DoctorFinding.ok("pfc", pfc));
            } else {
                findings.add(DoctorFinding.note(
                        "pfc",
                        pfc.contains(":off")
                                ? "off for every priority on " + port[3]
                                        + "; through a switch, congestion will drop packets"
                                : "unknown on " + port[3] + "; it is read with iproute2's dcb"));
            }
        }
        return findings;
    }

    private DoctorFinding mount(String[] row) {
        String detail = row[2] + " is on " + row[0];
        if (!row[1].equals("writable")) {
            return DoctorFinding.problem("mount", detail + ", and this user cannot write there");
        }
        return LOCAL_FILE_SYSTEMS.contains(row[0]) && train.hosts().size() > 1
                ? DoctorFinding.note("mount", detail + ", which is local; every host must see the same files there")
                : DoctorFinding.ok("mount", detail);
    }

    private static DoctorFinding of(String name, StorageSetting setting) {
        return setting.cure() == null
                ? DoctorFinding.ok(name, setting.text())
                : DoctorFinding.note(name, setting.text());
    }

    private static DoctorFinding needed(boolean required, String name, String lack) {
        return required
                ? DoctorFinding.problem(name, lack + ", and the pipeline requires it")
                : DoctorFinding.note(name, lack);
    }

    private List<String> all(String name) {
        return output.lines()
                .filter(line -> line.startsWith(name + " "))
                .map(line -> line.substring(name.length()).strip())
                .toList();
    }
}
