package dev.tadka.cli.ask;

import dev.tadka.cli.install.ChosenInstall;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.gateway.Dish;
import dev.tadka.contract.gateway.RecipeRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "ask", description = "Ask for a recipe.")
public final class AskCommand implements Callable<Integer> {

    @Mixin
    Terminal terminal = new Terminal();

    @Parameters(arity = "1..*", paramLabel = "TEXT", description = "What you would like to cook.")
    List<String> words = new ArrayList<>();

    @Option(names = "--model", paramLabel = "ALIAS", description = "base or tuned (default: tuned, once there is one).")
    @Nullable
    String model;

    @Option(names = "--seed", description = "Makes the model's choices repeatable.")
    @Nullable
    Long seed;

    @Option(names = "--ignore-house-rules", description = "Answer without the rules that the cook saved in My rules.")
    boolean ignoreHouseRules;

    @Option(
            names = "--not-eating",
            paramLabel = "NAME",
            description = "Leave out this person's rules. May be repeated.")
    List<String> notEating = new ArrayList<>();

    @Option(names = "--own", description = "Have the model write it, even where the collection has the dish.")
    boolean own;

    @Override
    public Integer call() {
        var request = new RecipeRequest(
                String.join(" ", words), model, seed, null, null, null, own, null, !ignoreHouseRules, notEating);
        Dish recipe = ChosenInstall.fromEnvironment()
                .services()
                .call(tadka -> tadka.gateway().ask(request));
        terminal.result(recipe, () -> RecipeText.of(recipe));
        return 0;
    }
}
