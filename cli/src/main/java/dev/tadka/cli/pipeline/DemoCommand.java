package dev.tadka.cli.pipeline;

import static java.util.Objects.requireNonNull;

import dev.tadka.cli.ask.RecipeText;
import dev.tadka.cli.client.Services;
import dev.tadka.cli.install.Home;
import dev.tadka.cli.install.LocalInstall;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Interruption;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.console.RunResult;
import dev.tadka.contract.console.Scorecard;
import dev.tadka.contract.gateway.Dish;
import dev.tadka.contract.http.Problem;
import dev.tadka.contract.ids.JobId;
import dev.tadka.contract.install.Service;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.telemetry.Figure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

@Command(name = "demo", description = "Set up everything, run the five stages small, and ask for a recipe.")
public final class DemoCommand implements Callable<Integer> {

    private static final String REQUEST = "a vegan Punjabi curry with chickpeas and spinach, no coconut";

    @Mixin
    Terminal terminal = new Terminal();

    @Option(names = "--exit", description = "Stop everything afterwards, instead of leaving the form up.")
    boolean exit;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Home home = Home.fromEnvironment();
        LocalInstall install = new LocalInstall(home, terminal);
        // An install that was up already is the household's, so Ctrl-C takes only the demo away from it.
        boolean wasUp = home.services().isReady(Service.GATEWAY);
        AtomicReference<Runnable> cancelRun = new AtomicReference<>(() -> {});
        try (var _ = Interruption.runs(() -> {
            if (wasUp && !exit) {
                requireNonNull(cancelRun.get()).run();
            } else {
                terminal.say("Stopping. The next start carries on from here.");
                install.down();
            }
        })) {
            try {
                install.up(null);
                Services services = home.services();
                PipelineRuns runs = new PipelineRuns(services, terminal);
                Path file = Path.of(home.required("TADKA_ROOT"), "pipelines/demo.yaml");
                JobId run = runs.start(asGuest(runs.read(file, Map.of()))).id();
                cancelRun.set(runs.follower(run)::cancel);
                RunResult result = runs.follow(run);
                show(home, services, requireNonNull(result.sample()), runs.scorecard(result.id()));
            } finally {
                if (exit) {
                    install.down();
                }
            }
        }
        return 0;
    }

    /** Set here and not in the file, since people copy the file to make a pipeline that is meant to be promoted. */
    static JsonNode asGuest(JsonNode pipeline) {
        pipeline.withObjectProperty("serve").put("onlyWhereEmpty", true).put("sample", REQUEST);
        return pipeline;
    }

    private void show(Home home, Services services, JsonNode recipe, Scorecard scorecard) {
        if (!recipe.has("ingredients")) {
            Problem problem = StoredJson.MAPPER.treeToValue(recipe, Problem.class);
            throw new CommandFailed("The demo's model gave no recipe. " + Objects.toString(problem.detail(), ""));
        }
        String form = services.call(tadka -> tadka.gateway().formLink(null)).url();
        long seconds = terminal.elapsed().toSeconds();
        terminal.result(
                Map.of("recipe", recipe, "scorecard", scorecard, "form", form, "seconds", seconds),
                () -> "\n%s\n\n%s\nThe demo took %s. %s"
                        .formatted(
                                RecipeText.of(StoredJson.MAPPER.treeToValue(recipe, Dish.class)),
                                ScorecardText.of(scorecard),
                                Figure.secondsText((double) seconds),
                                exit
                                        ? "./tadka up brings the form back."
                                        : "The form is at %s and the console at %s/. ./tadka down stops them."
                                                .formatted(form, home.address(Service.CONSOLE))));
    }
}
