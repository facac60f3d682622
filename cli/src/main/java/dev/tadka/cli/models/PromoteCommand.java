package dev.tadka.cli.models;

import dev.tadka.cli.install.ChosenInstall;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.console.Run;
import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.Route;
import dev.tadka.contract.ids.ShortIds;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "promote",
        description = "Send requests to a model: all of them, or a share as a canary.",
        footer = "%nPromote a canary again to widen it. It keeps the grounds that it was given.")
public final class PromoteCommand implements Callable<Integer> {

    @Mixin
    Terminal terminal = new Terminal();

    @Parameters(
            arity = "0..1",
            paramLabel = "MODEL",
            description = "The start of an id that ./tadka models lists, or latest.")
    @Nullable
    String modelName;

    @Option(
            names = "--run",
            paramLabel = "RUN",
            description = "The adapter that this run evaluated. Given all requests, it brings its corpus and student.")
    @Nullable
    String runName;

    @Option(names = "--share", paramLabel = "PERCENT", description = "From 1 to 100 (default: 100).")
    int share = Route.ALL;

    @Option(names = "--override", paramLabel = "REASON", description = "Go without a passed gate. It is recorded.")
    @Nullable
    String override;

    @Mixin
    AliasOption target = new AliasOption();

    private final ChosenInstall install;

    public PromoteCommand(ChosenInstall install) {
        this.install = install;
    }

    @Override
    public Integer call() {
        if ((modelName == null) == (runName == null)) {
            throw new CommandFailed("Name either a model or --run RUN. ./tadka models and ./tadka runs list them.");
        }
        if (share < 1 || share > Route.ALL) {
            throw new CommandFailed(
                    "--share must be from 1 to 100, not " + share + ". ./tadka rollback ends a canary.");
        }
        if (override != null && override.isBlank()) {
            throw new CommandFailed("--override must give a reason.");
        }
        Alias alias = target.alias();
        if (runName != null && alias != Alias.TUNED) {
            throw new CommandFailed("A run's adapter can take only tuned.");
        }
        return install.services().call(tadka -> {
            ModelPromoter promoter = new ModelPromoter(tadka, alias, share, override);
            Route route;
            String subject;
            if (runName != null) {
                Run run = tadka.console().run(runName);
                route = promoter.promoteRun(run, terminal::say);
                subject = "--run " + run.number();
            } else {
                route = promoter.promoteModel(Objects.requireNonNull(modelName));
                subject = ShortIds.of(route.modelId());
            }
            ModelText text = new ModelText(KnownModels.read(tadka), install.clock());
            terminal.result(route, () -> text.of(route) + ModelText.nextSteps(route, subject));
            return 0;
        });
    }
}
