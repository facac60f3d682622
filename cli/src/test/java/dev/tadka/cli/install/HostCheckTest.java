package dev.tadka.cli.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tadka.launch.ssh.Ssh;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

/** Runs the real script, on a made-up sysfs and with made-up programs. */
class HostCheckTest {
    private static final String PIPELINE = """
            {"models": {"student": {"model": "Qwen/Qwen3-8B"}},
             "train": {"hosts": ["a", "b"], "device": "cuda", "image": "pytorch:1", "network": {"rdma": "required"}}}""";

    @TempDir
    Path root;

    @Test
    void aBareHostLacksAllThatThePipelineRequires() throws IOException {
        tool("nvidia-smi", "No devices were found");
        tool("docker", "Error: No such image");

        assertThat(check())
                .filteredOn(finding -> finding.level().equals("problem"))
                .extracting(DoctorFinding::name)
                .containsExactly("a: cuda", "a: image", "a: fabric");
    }

    @Test
    void anEquippedHostIsToldOnlyWhatToTune() throws IOException {
        tool("nvidia-smi", "GPU 0: NVIDIA GB10 (UUID: GPU-1)");
        tool("docker", "present");
        tool("dcb", "prio-pfc 0:off 1:off 2:off 3:on");
        tool("zfs", "tank\t-\tall\ton\ntank/ost0\tpan-OST0000\tall\ton\ntank/ost1\tpan-OST0001\tmetadata\toff");
        tool("lctl", "obdfilter.pan-OST0000.brw_size=1");
        file("sys/class/infiniband/roce0/ports/1/state", "4: ACTIVE");
        file("sys/class/infiniband/roce0/ports/1/link_layer", "Ethernet");
        file("sys/class/infiniband/roce0/ports/1/gid_attrs/ndevs/0", "eth9");
        file("sys/class/net/eth9/mtu", "1500");
        file("sys/module/nvme_rdma/refcnt", "0");
        file("it's a cache/models/models--Qwen--Qwen3-8B/refs/main", "1");
        file("sys/fs/lustre/llite/kitchen-ffff1/hybrid_io", "1");

        assertThat(check())
                .filteredOn(finding -> !finding.name().endsWith("mount"))
                .extracting(finding -> finding.name() + " " + finding.level())
                .containsExactly(
                        "a: cuda ok",
                        "a: image ok",
                        "a: model ok",
                        "a: fabric note",
                        "a: pfc ok",
                        "a: nvme-of ok",
                        "a: zfs note",
                        "a: zfs note",
                        "a: zfs ok",
                        "a: zfs ok",
                        "a: lustre note",
                        "a: lustre note");
        assertThat(check())
                .extracting(DoctorFinding::detail)
                .anyMatch(detail -> detail.endsWith("zfs set primarycache=metadata tank/ost0"))
                .anyMatch(detail -> detail.endsWith("zfs set atime=off tank/ost0"));
    }

    @Test
    void aHostThatCannotBeReachedIsOneProblem() throws IOException {
        assertThat(hostCheck().on("b", _ -> new Ssh.Answer(255, "", "Host key verification failed.")))
                .singleElement()
                .extracting(DoctorFinding::detail)
                .asString()
                .startsWith("its host key is not known");
    }

    @Test
    void aModelsHostNeedsItsImageOrElseTheProgram() throws IOException {
        tool("docker", "sha256:1");
        var pipeline = JsonMapper.shared().readTree("""
                {"models": {"teacher": {"hosts": ["a"], "image": "vllm:1"}, "judge": {"hosts": ["b"]}, "student": {"engine": "vllm"}}}""");

        assertThat(new ServerHostCheck(pipeline, "my-vllm serve").onEveryHost((_, script) -> run(script)))
                .containsExactly(
                        DoctorFinding.ok("a: teacher", "vllm:1"),
                        DoctorFinding.problem("b: judge", "no program my-vllm; set TADKA_VLLM or models.judge.image"),
                        DoctorFinding.problem(
                                "this machine: student", "no program my-vllm; set TADKA_VLLM or models.student.image"));
    }

    @Test
    void aTrainSectionThatCannotBeReadIsNamed() {
        Map.of(
                        "{\"device\": \"tpu\"}", "train.device has a value",
                        "{\"hosts\": [\"a\", \"a\"]}", "train names one of its hosts twice")
                .forEach((train, fault) -> {
                    var pipeline = JsonMapper.shared().readTree("{\"train\": " + train + "}");
                    assertThatThrownBy(() -> new HostCheck(pipeline, root, root, "python3", root))
                            .hasMessageContaining(fault);
                });
    }

    private List<DoctorFinding> check() throws IOException {
        return hostCheck().on("a", this::run);
    }

    private Ssh.Answer run(String script) {
        return Ssh.runHere("PATH=" + Ssh.quoted(root + "/bin") + ":$PATH\n" + script, Duration.ofMinutes(1));
    }

    private HostCheck hostCheck() throws IOException {
        return new HostCheck(
                JsonMapper.shared().readTree(PIPELINE),
                root.resolve("artifacts"),
                root.resolve("it's a cache"),
                "python3",
                root.resolve("sys"));
    }

    private void tool(String name, String output) throws IOException {
        assertThat(file("bin/" + name, "#!/bin/sh\ncat <<END\n" + output + "\nEND")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
    }

    private Path file(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        return Files.writeString(root.resolve(name), text + "\n");
    }
}
