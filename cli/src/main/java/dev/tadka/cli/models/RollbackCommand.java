package dev.tadka.cli.models;

import dev.tadka.cli.install.ChosenInstall;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.RollbackPlan;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "rollback", description = "Undo the last promotion, and say what that restores.")
public final class RollbackCommand implements Callable<Integer> {

    @Mixin
    Terminal terminal = new Terminal();

    @Mixin
    AliasOption route = new AliasOption();

    @Option(names = "--dry-run", description = "Only say what it would restore.")
    boolean dryRun;

    private final ChosenInstall install;

    public RollbackCommand(ChosenInstall install) {
        this.install = install;
    }

    @Override
    public Integer call() {
        Alias alias = route.alias();
        return install.services().call(tadka -> {
            RollbackPlan plan = tadka.gateway().rollbackPlan(alias);
            ModelText text = new ModelText(KnownModels.read(tadka), install.clock());
            if (!dryRun) {
                tadka.gateway().rollBack(alias, plan.from());
            }
            terminal.result(plan, () -> text.of(plan, !dryRun));
            return 0;
        });
    }
}
