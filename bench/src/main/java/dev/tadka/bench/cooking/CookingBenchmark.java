package dev.tadka.bench.cooking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.tadka.bench.Benchmark;
import dev.tadka.bench.BenchmarkFolders;
import dev.tadka.bench.BenchmarkTarget;
import dev.tadka.bench.Quantiles;
import dev.tadka.bench.Results;
import dev.tadka.bench.RunningGateway;
import dev.tadka.contract.gateway.Dish;
import dev.tadka.contract.gateway.RecipeRequest;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.system.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.json.JsonMapper;

/** Only a reader can say what is cookable, so a grade is stored for the very text that was read, and holds for no other. */
@Command(
        name = "cooking",
        description = "Asks the running install a household's requests, and sums up a reader's grades.")
public final class CookingBenchmark extends Benchmark {
    private static final double MIN_COOKABLE_PERCENT = 85;
    private static final double MIN_OWN_WORK_COOKABLE_PERCENT = 60;
    private static final int DIGEST_LENGTH = 16;

    record Request(String half, String part, String request) {}

    @JsonIgnoreProperties(ignoreUnknown = true)
    record Grade(String digest, @Nullable String grade) {}

    /** @param origin {@code corpus}, {@code model}, {@code fallback} or {@code none} */
    record Answered(
            String half,
            String part,
            String request,
            String origin,
            String answer,
            String digest,
            @Nullable String grade,
            @Nullable Double firstLineSeconds) {}

    record Row(
            String of,
            int requests,
            long cookable,
            long flawed,
            long absurd,
            long unsafe,
            long ungraded,
            double cookablePercent,
            double firstLineSeconds) {}

    @Option(names = "--gateway", paramLabel = "URL", description = "Default: this machine, on TADKA_PORT.")
    URI address = RunningGateway.onThisMachine();

    @Option(names = "--answers", paramLabel = "FILE", description = "Default: bench/cooking.jsonl in the home folder.")
    Path answersFile = BenchmarkFolders.home().resolve("bench/cooking.jsonl");

    @Option(names = "--graded", description = "Ask nothing, and sum up the grades that you have filled into that file.")
    boolean graded;

    @Override
    protected Results measure() throws IOException, InterruptedException {
        List<Answered> all = graded ? JsonLines.readAll(answersFile, Answered.class) : ask();
        Row whole = row("all", all);
        Row ownWork = row(
                "own work",
                all.stream().filter(each -> !each.origin().equals("corpus")).toList());
        return new Results()
                .table(
                        "halves",
                        Stream.concat(Stream.of(whole), rows(all, Answered::half).stream())
                                .toList())
                .table("parts", rows(all, Answered::part))
                .table("origins", rows(all, Answered::origin))
                .target(BenchmarkTarget.atLeast("cookable, %", whole.cookablePercent(), MIN_COOKABLE_PERCENT))
                .target(BenchmarkTarget.atMost("absurd or unsafe", (double) whole.absurd() + whole.unsafe(), 0))
                .target(BenchmarkTarget.atLeast(
                        "cookable where rules did not suffice, %",
                        ownWork.cookablePercent(), MIN_OWN_WORK_COOKABLE_PERCENT))
                .target(BenchmarkTarget.atMost("ungraded", (double) whole.ungraded(), 0))
                .note(
                        "The requests are model-written, and the stored grades model-labelled. An ungraded answer counts as"
                                + " not cookable: grade it in " + answersFile
                                + " by the rubric beside it, then pass --graded.");
    }

    private List<Answered> ask() throws IOException, InterruptedException {
        Map<String, @Nullable String> grades = new HashMap<>();
        shipped("grades.jsonl", Grade.class).forEach(each -> grades.put(each.digest(), each.grade()));
        var all = new ArrayList<Answered>();
        var gateway = new RunningGateway(address);
        gateway.requireRoute("tuned");
        for (Request each : shipped("requests.jsonl", Request.class)) {
            RunningGateway.Reply reply = gateway.ask(RecipeRequest.of(each.request(), null, 1L));
            String origin = reply.dish().filter(Dish::fallback).isPresent() ? "fallback" : reply.origin();
            String answer = reply.text();
            String digest = Sha256.of(each.request() + "\n" + answer).substring(0, DIGEST_LENGTH);
            Double firstLine = reply.sent().isEmpty() ? null : reply.firstLineSeconds();
            all.add(new Answered(
                    each.half(), each.part(), each.request(), origin, answer, digest, grades.get(digest), firstLine));
            say("%d: %s".formatted(all.size(), origin));
        }
        Files.createDirectories(answersFile.toAbsolutePath().resolve("..").normalize());
        JsonLines.writeAll(answersFile, all);
        Files.writeString(answersFile.resolveSibling("cooking-rubric.md"), shipped("rubric.md"));
        return all;
    }

    private static List<Row> rows(List<Answered> all, Function<Answered, String> key) {
        return all.stream().collect(groupingBy(key, TreeMap::new, toList())).entrySet().stream()
                .map(group -> row(group.getKey(), group.getValue()))
                .toList();
    }

    private static Row row(String of, List<Answered> answers) {
        long cookable = count(answers, "cookable");
        long flawed = count(answers, "flawed");
        long absurd = count(answers, "absurd");
        long unsafe = count(answers, "unsafe");
        var firstLines = new Quantiles(answers.stream()
                .flatMap(each -> Stream.ofNullable(each.firstLineSeconds()))
                .mapToDouble(Double::doubleValue));
        long ungraded = answers.size() - cookable - flawed - absurd - unsafe;
        double percent = 100.0 * cookable / Math.max(1, answers.size());
        return new Row(of, answers.size(), cookable, flawed, absurd, unsafe, ungraded, percent, firstLines.median());
    }

    private static long count(List<Answered> answers, String grade) {
        return answers.stream()
                .filter(each -> Objects.equals(each.grade(), grade))
                .count();
    }

    private static <T> List<T> shipped(String name, Class<T> type) throws IOException {
        return shipped(name)
                .lines()
                .map(line -> JsonMapper.shared().readValue(line, type))
                .toList();
    }

    private static String shipped(String name) throws IOException {
        try (InputStream in = requireNonNull(CookingBenchmark.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
