package dev.tadka.bench.guard;

import dev.tadka.bench.Benchmark;
import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.bench.BenchmarkFolders;
import dev.tadka.bench.BenchmarkTarget;
import dev.tadka.bench.Quantiles;
import dev.tadka.bench.Results;
import dev.tadka.bench.RunningGateway;
import dev.tadka.contract.gateway.RecipeRequest;
import dev.tadka.contract.install.HomeLayout;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.RequestReader;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "guard", description = "The guard on cases written blind, and on the running install's tuned model.")
public final class GuardBenchmark extends Benchmark {
    /** So many requests go first, one at a time, to be timed as one cook would see them. */
    private static final int TIMED_ALONE = 4;

    enum PromptKind {
        TAUGHT(null),
        PLAIN(false),
        GROUNDED(true);

        private final @Nullable Boolean grounded;

        PromptKind(@Nullable Boolean grounded) {
            this.grounded = grounded;
        }

        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * @param brokenAtFirst requests whose first attempt held a violation
     * @param fallbacks requests answered from the corpus, or not at all
     */
    record Row(
            String prompt,
            int requests,
            long brokenAtFirst,
            long violationsShown,
            long repaired,
            long repairs,
            long fallbacks,
            double firstLineSeconds,
            double recipeSeconds) {}

    record Count(String prompt, String kind, long count) {}

    @Option(names = "--no-model", description = "Score only the blind cases, which need no model and no install.")
    boolean noModel;

    @Option(names = "--open-only", description = "Leave the held-out half of the blind cases unscored.")
    boolean openOnly;

    @Option(
            names = "--list-held-out-misses",
            description = "List them beside the open half's. Once they are read, that half is held out no more.")
    boolean listHeldOutMisses;

    @Option(names = "--gateway", paramLabel = "URL", description = "Default: this machine, on TADKA_PORT.")
    URI address = RunningGateway.onThisMachine();

    @Option(names = "--model", paramLabel = "ALIAS", description = "Default: ${DEFAULT-VALUE}.")
    String alias = "tuned";

    @Option(
            names = "--prompts",
            split = ",",
            paramLabel = "KIND",
            description = "TAUGHT, PLAIN or GROUNDED; several to compare them. Default: as the model was taught.")
    List<PromptKind> prompts = List.of(PromptKind.TAUGHT);

    @Option(names = "--requests", paramLabel = "COUNT", description = "Ask only so many of the 64.")
    int most = Integer.MAX_VALUE;

    @Option(
            names = "--concurrency",
            paramLabel = "COUNT",
            description = "At most the student's slots. Default: ${DEFAULT-VALUE}.")
    int concurrency = 4;

    @Option(names = "--recipes", paramLabel = "FILE", description = "Default: bench/guard.txt in the home folder.")
    Path recipes = BenchmarkFolders.home().resolve("bench/guard.txt");

    @Override
    protected Results measure() throws IOException, InterruptedException {
        if (most < 1 || concurrency < 1) {
            throw new BenchmarkFailed("--requests and --concurrency must be at least 1.");
        }
        Lexicon lexicon = Lexicon.withUserFiles(HomeLayout.fromEnvironment().lexiconFolder());
        Results results = scoreBlindCases(lexicon);
        return noModel ? results : askTheModel(lexicon, results);
    }

    /** The first half that is scored sets the targets. */
    private Results scoreBlindCases(Lexicon lexicon) throws IOException {
        var scores = new ArrayList<BlindScore>();
        for (String half : openOnly ? List.of(BlindCases.OPEN) : List.of(BlindCases.HELD_OUT, BlindCases.OPEN)) {
            scores.add(new BlindScore(lexicon, BlindCases.read(half)));
        }
        Results results = new Results()
                .table(
                        "blindRequests",
                        scores.stream().map(BlindScore::requests).toList())
                .table("blindLines", scores.stream().map(BlindScore::lines).toList())
                .table(
                        "blindMisses",
                        scores.stream()
                                .flatMap(score -> score.misses().stream())
                                .filter(miss -> listHeldOutMisses || miss.half().equals(BlindCases.OPEN))
                                .toList())
                .note("The blind cases are model-written and model-labelled. A line that is marked counts as shown.");
        scores.getFirst().targets().forEach(results::target);
        return results;
    }

    private Results askTheModel(Lexicon lexicon, Results results) throws IOException, InterruptedException {
        List<GuardRequest> wishes = GuardRequest.all().stream().limit(most).toList();
        var inspector = new AnswerInspector(new RequestReader(lexicon), new RecipeChecker(lexicon), new WordSearch());
        var served = new EnumMap<PromptKind, List<GuardOutcome>>(PromptKind.class);
        var gateway = new RunningGateway(address);
        gateway.requireRoute(alias);
        Files.createDirectories(recipes.toAbsolutePath().resolve("..").normalize());
        var transcript = new Transcript(Files.writeString(recipes, ""), inspector);
        for (PromptKind prompt : prompts) {
            int alone = Math.min(TIMED_ALONE, wishes.size());
            var outcomes = new ArrayList<>(ask(gateway, transcript, prompt, wishes.subList(0, alone), 1));
            outcomes.addAll(ask(gateway, transcript, prompt, wishes.subList(alone, wishes.size()), concurrency));
            served.put(prompt, outcomes);
        }
        return withAnswers(results, served, inspector);
    }

    private List<GuardOutcome> ask(
            RunningGateway gateway, Transcript transcript, PromptKind prompt, List<GuardRequest> wishes, int atOnce)
            throws InterruptedException {
        List<Callable<GuardOutcome>> calls = wishes.stream()
                .<Callable<GuardOutcome>>map(wish -> () -> {
                    var outcome = new GuardOutcome(
                            wish,
                            gateway.ask(RecipeRequest.of(wish.request(), alias, (long) wish.seed())
                                    .byTheModel(prompt.grounded)));
                    transcript.add(prompt.label(), outcome);
                    say("%s, %d repairs: %s"
                            .formatted(outcome.origin(), outcome.repairs().size(), wish.request()));
                    return outcome;
                })
                .toList();
        var outcomes = new ArrayList<GuardOutcome>();
        try (var cooks = Executors.newFixedThreadPool(atOnce)) {
            for (Future<GuardOutcome> outcome : cooks.invokeAll(calls)) {
                outcomes.add(outcome.get());
            }
        } catch (ExecutionException e) {
            throw new BenchmarkFailed("A request failed: " + e.getCause());
        }
        return outcomes;
    }

    private Results withAnswers(
            Results results, Map<PromptKind, List<GuardOutcome>> served, AnswerInspector inspector) {
        var rows = new ArrayList<Row>();
        var violations = new ArrayList<Count>();
        var repairs = new ArrayList<Count>();
        served.forEach((prompt, outcomes) -> {
            rows.add(row(prompt, outcomes, inspector));
            violations.addAll(counts(
                    prompt,
                    outcomes.stream()
                            .flatMap(outcome -> inspector.inFirstAttempt(outcome).stream())
                            .map(violation -> violation.kind().label())));
            repairs.addAll(counts(prompt, outcomes.stream().flatMap(outcome -> outcome.repairs().stream())));
        });
        double fallbacks = rows.stream()
                .mapToDouble(row -> 100.0 * row.fallbacks() / row.requests())
                .max()
                .orElseThrow();
        return results.table("answers", rows)
                .table(
                        "violationsShown",
                        served.values().stream()
                                .flatMap(List::stream)
                                .flatMap(outcome -> inspector.shown(outcome).stream())
                                .toList())
                .table("firstAttemptViolations", violations)
                .table("repairs", repairs)
                .target(BenchmarkTarget.atMost(
                        "violations shown (at most)",
                        (double) rows.stream().mapToLong(Row::violationsShown).sum(),
                        0))
                .target(new BenchmarkTarget("fallbacks, percent (under)", fallbacks, 10, fallbacks < 10))
                .note("Times are medians of the first " + TIMED_ALONE + " requests, which ran one at a time.")
                .note(
                        "Violations shown are lines that hold a word of an independent list. No list is complete, so read the recipes: "
                                + recipes);
    }

    private static Row row(PromptKind prompt, List<GuardOutcome> outcomes, AnswerInspector inspector) {
        List<GuardOutcome> alone = outcomes.stream()
                .limit(TIMED_ALONE)
                .filter(outcome -> !outcome.reply().sent().isEmpty())
                .toList();
        return new Row(
                prompt.label(),
                outcomes.size(),
                outcomes.stream()
                        .filter(outcome -> !inspector.inFirstAttempt(outcome).isEmpty())
                        .count(),
                outcomes.stream()
                        .mapToLong(outcome -> inspector.shown(outcome).size())
                        .sum(),
                outcomes.stream()
                        .filter(outcome -> !outcome.repairs().isEmpty())
                        .count(),
                outcomes.stream().mapToLong(outcome -> outcome.repairs().size()).sum(),
                outcomes.stream()
                        .filter(outcome -> !outcome.origin().equals("model"))
                        .count(),
                new Quantiles(alone.stream().mapToDouble(GuardOutcome::firstLineSeconds)).median(),
                new Quantiles(alone.stream().mapToDouble(GuardOutcome::seconds)).median());
    }

    private static List<Count> counts(PromptKind prompt, Stream<String> kinds) {
        return kinds
                .collect(Collectors.groupingBy(kind -> kind, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(kind -> new Count(prompt.label(), kind.getKey(), kind.getValue()))
                .toList();
    }
}
