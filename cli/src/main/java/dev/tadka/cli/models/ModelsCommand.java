package dev.tadka.cli.models;

import dev.tadka.cli.install.ChosenInstall;
import dev.tadka.cli.terminal.Terminal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "models", description = "List the models that the gateway knows, and which of them serve.")
public final class ModelsCommand implements Callable<Integer> {

    @Mixin
    Terminal terminal = new Terminal();

    private final ChosenInstall install;

    public ModelsCommand(ChosenInstall install) {
        this.install = install;
    }

    @Override
    public Integer call() {
        KnownModels known = install.services().call(KnownModels::read);
        terminal.result(known, new ModelText(known, install.clock())::list);
        return 0;
    }
}
