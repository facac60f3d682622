package dev.tadka.train.worker;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.launch.Launch;
import dev.tadka.platform.install.Install;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A module of the worker, as each of a training's nodes is to run it.
 *
 * @param folder where the nodes find the worker and report a failure
 */
record NodeLaunch(Install install, TrainingSettings settings, Path folder) {

    Launch of(String name, String module, List<String> arguments, Path logFile) {
        Map<String, String> environment = new HashMap<>(Map.of("TOKENIZERS_PARALLELISM", "false"));
        if (settings.runsElsewhere()) {
            environment.putAll(environmentElsewhere());
        }
        List<String> command = command(module);
        command.addAll(arguments);
        return new Launch(name, command, environment, folder, logFile);
    }

    /** The folder to mount for a model. In the Hub's cache its files are links, which can lead anywhere in that cache. */
    static Path withWhatItLinksTo(Path modelFolder) {
        Path parent = modelFolder.resolveSibling("");
        return parent.endsWith("snapshots") ? parent.resolve("../..").normalize() : modelFolder;
    }

    private List<String> command(String module) {
        boolean inContainer = settings.image() != null;
        List<String> command = new ArrayList<>(List.of(
                requireNonNullElse(settings.python(), inContainer ? "python3" : install.python()),
                "-m",
                module,
                "--nodes=" + settings.nodes(),
                "--ranks=" + settings.ranks(),
                "--rdma=" + settings.network().rdma().name().toLowerCase(Locale.ROOT)));
        if (settings.network().interfaceName() != null) {
            command.add("--interface=" + settings.network().interfaceName());
        }
        if (inContainer) {
            command.add("--install");
        }
        if (!settings.runsElsewhere()) {
            // The JVM also knows of a limit on the processors in the older kind of control group.
            command.add("--cores=" + Runtime.getRuntime().availableProcessors());
        }
        command.add(folder.toString());
        return command;
    }

    /** A node elsewhere inherits nothing from this process, so the operator's tuning and Hub access are passed on. */
    private Map<String, String> environmentElsewhere() {
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.keySet().removeIf(name -> !name.matches("(NCCL|TORCH_NCCL|PYTORCH)_\\w+|HF_TOKEN|HF_ENDPOINT"));
        environment.put("PYTHONPATH", folder.toString());

        return environment;
    }
}
