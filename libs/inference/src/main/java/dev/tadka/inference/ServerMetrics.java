package dev.tadka.inference;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One reading of a server's Prometheus metrics. A figure that the engine does not report is empty.
 *
 * @param series by name, each summed over its labels; the use of the KV cache is that of the fullest engine
 */
public record ServerMetrics(Map<String, Double> series) {

    private static final String KV_CACHE_USAGE = "vllm:kv_cache_usage_perc";
    private static final String LLAMA_CACHED = "llamacpp:prompt_tokens_cached_total";
    private static final Pattern SAMPLE =
            Pattern.compile("((?:vllm|llamacpp):\\w+)(?:\\{.*})? +(-?\\d+(?:\\.\\d*)?(?:[eE][+-]?\\d+)?)(?: \\d+)?");

    public ServerMetrics {
        series = Map.copyOf(series);
    }

    static ServerMetrics parse(String text) {
        Map<String, Double> series = new HashMap<>();
        text.lines().map(SAMPLE::matcher).filter(Matcher::matches).forEach(sample -> {
            String name = sample.group(1);
            series.merge(
                    name, Double.valueOf(sample.group(2)), name.equals(KV_CACHE_USAGE) ? Double::max : Double::sum);
        });
        return new ServerMetrics(series);
    }

    public OptionalDouble promptTokens() {
        return first("vllm:prompt_tokens_total", "llamacpp:prompt_tokens_total");
    }

    public OptionalDouble generatedTokens() {
        return first("vllm:generation_tokens_total", "llamacpp:tokens_predicted_total");
    }

    /** Forward passes. Each reads all the weights once, however many requests share it. */
    public OptionalDouble passes() {
        return first("vllm:iteration_tokens_total_count", "llamacpp:n_decode_total");
    }

    public OptionalDouble preemptions() {
        return first("vllm:num_preemptions_total");
    }

    /** From 0 to 1. */
    public OptionalDouble kvCacheUsage() {
        return first(KV_CACHE_USAGE);
    }

    public OptionalDouble prefixCacheHits() {
        return first("vllm:prefix_cache_hits_total", LLAMA_CACHED);
    }

    public OptionalDouble prefixCacheQueries() {
        // llama-server's count of prompt tokens leaves out the cached ones, which its older builds do not report.
        return series.containsKey(LLAMA_CACHED)
                ? OptionalDouble.of(prefixCacheHits().orElse(0) + promptTokens().orElse(0))
                : first("vllm:prefix_cache_queries_total");
    }

    private OptionalDouble first(String... names) {
        return Stream.of(names)
                .filter(series::containsKey)
                .mapToDouble(name -> series.getOrDefault(name, 0.0))
                .findFirst();
    }
}
