package dev.tadka.cli.install;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Whether llama-server was built for the vector instructions that this CPU has. */
final class VectorInstructions {

    /** Each as Linux calls it, and as llama.cpp does. */
    private static final SortedMap<String, String> NAMES =
            new TreeMap<>(Map.of("avx2", "AVX2", "avx512f", "AVX512", "asimddp", "DOTPROD"));

    private VectorInstructions() {}

    static DoctorFinding compare(String engine, String engineOutput, String cpuInfo) {
        if (!engineOutput.contains("system_info")) {
            return DoctorFinding.note("engine", engine + " did not say which instructions it uses");
        }
        Set<String> cpu = new HashSet<>(List.of(cpuInfo.split("\\s+")));
        List<String> unused = NAMES.entrySet().stream()
                .filter(name -> cpu.contains(name.getKey()) && !engineOutput.contains(" " + name.getValue() + " = 1"))
                .map(Map.Entry::getValue)
                .toList();
        return unused.isEmpty()
                ? DoctorFinding.ok("engine", engine)
                : DoctorFinding.note(
                        "engine",
                        engine + " does not use this CPU's " + String.join(" or ", unused)
                                + "; one built for it is faster");
    }
}
