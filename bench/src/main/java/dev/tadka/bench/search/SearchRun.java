package dev.tadka.bench.search;

import dev.tadka.bench.Quantiles;
import dev.tadka.cookbook.search.IndexCache;
import dev.tadka.cookbook.search.RecipeIndex;
import dev.tadka.cookbook.search.StoredCorpus;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.DataBlock;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** Builds an index and searches it, in a JVM of its own whose heap is limited. */
record SearchRun(Index index, List<Searches> searches) {
    static final String RESULT = "result.json";

    private static final int WARM_UP_ROUNDS = 10;
    private static final int ROUNDS = 5;
    private static final int PAGE = 20;
    private static final double MEBIBYTE = 1 << 20;

    /** @param heapMib what is in use once the index is open and has been searched */
    record Index(int recipes, double buildSeconds, double openSeconds, double diskMib, double heapMib) {}

    /** @param withMatches how many of the texts found a recipe, since finding nothing is quick */
    record Searches(
            String search, int texts, long withMatches, double medianMs, double p95Ms, double maxMs, double p95CpuMs) {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        StoredCorpus corpus = SyntheticCorpus.in(folder);
        Lexicon lexicon = Lexicon.builtIn();
        var cache = new IndexCache(folder.resolve("cache"));
        long start = System.nanoTime();
        cache.open(corpus, lexicon);
        long built = System.nanoTime();
        RecipeIndex index = cache.open(corpus, lexicon).recipes();
        long opened = System.nanoTime();

        List<DataBlock> texts = DataBlock.in(SearchRun.class, "texts.txt");
        List<String> requests = texts.getFirst().lines();
        Map<String, CookRequest> understood =
                requests.stream().collect(Collectors.toMap(Function.identity(), new RequestReader(lexicon)::read));
        List<Searches> searches = List.of(
                time(
                        "a cook's request",
                        requests,
                        text -> !index.find(text, understood.getOrDefault(text, CookRequest.NONE), _ -> true)
                                .matches()
                                .isEmpty()),
                time("ingest's search", texts.getLast().lines(), text -> {
                    var matches = index.withWords(text, Set.of());
                    return matches.from(0).limit(PAGE).toList().size() + matches.count() > 0;
                }));
        System.gc();
        double heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / MEBIBYTE;
        var facts = new Index(
                index.size(),
                (built - start) / 1e9,
                (opened - built) / 1e9,
                bytes(folder.resolve("cache")) / MEBIBYTE,
                heap);
        JsonMapper.shared().writeValue(folder.resolve(RESULT), new SearchRun(facts, searches));
    }

    private static Searches time(String name, List<String> texts, Predicate<String> finds) {
        long withMatches = 0;
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            withMatches = texts.stream().filter(finds).count();
        }
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        DoubleStream.Builder wall = DoubleStream.builder();
        DoubleStream.Builder cpu = DoubleStream.builder();
        for (int round = 0; round < ROUNDS; round++) {
            for (String text : texts) {
                long cpuStart = threads.getCurrentThreadCpuTime();
                long start = System.nanoTime();
                var _ = finds.test(text);
                wall.add((System.nanoTime() - start) / 1e6);
                cpu.add((threads.getCurrentThreadCpuTime() - cpuStart) / 1e6);
            }
        }
        var times = new Quantiles(wall.build());
        return new Searches(
                name,
                texts.size(),
                withMatches,
                times.median(),
                times.at(0.95),
                times.at(1),
                new Quantiles(cpu.build()).at(0.95));
    }

    private static long bytes(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.mapToLong(file -> file.toFile().length()).sum();
        }
    }
}
