package dev.tadka.inference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValuesTest {

    @ParameterizedTest
    @CsvSource({
        "http://spark:8000, http://spark:8000",
        "http://spark:8000/v1/, http://spark:8000",
        "https://spark/vllm//, https://spark/vllm",
        "http://v1, http://v1"
    })
    void anEndpointHasOnePlainForm(String given, String plain) {
        assertThat(ModelServers.endpoint(given)).hasToString(plain);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "spark:8000",
                "ftp://spark",
                "http://",
                "http://me:hunter2@spark",
                "http://spark?a",
                "http://spark:99999"
            })
    void aBadEndpointIsRefusedWithoutBeingRepeated(String given) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ModelServers.endpoint(given))
                .withMessageStartingWith("must be")
                .withMessageNotContaining("hunter2");
    }

    @Property(tries = 200, seed = "1")
    void anAdaptersNameIsSafeAndDependsOnAllOfItsIdentity(@ForAll String id, @ForAll String base) {
        assertThat(ModelServer.adapterName(id, base))
                .matches("[A-Za-z0-9-]{1,40}")
                .isNotEqualTo(ModelServer.adapterName(id + "0", base))
                .isNotEqualTo(ModelServer.adapterName(id, base + "0"));
    }

    @Test
    void continuingTwiceMakesOneAnswer() {
        ChatRequest request = ChatRequest.of("base", List.of(ChatMessage.user("Dal?")), Sampling.greedy(1));

        assertThat(request.continuing("").continuing("Soak").continuing(" them").messages())
                .containsExactly(ChatMessage.user("Dal?"), ChatMessage.assistant("Soak them"));
    }

    @Test
    void samplingRefusesWhatNoEngineTakes() {
        assertThatIllegalArgumentException().isThrownBy(() -> Sampling.of(1, Double.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> Sampling.greedy(0));
    }

    @Test
    void llamaServersPrefixHitsAreOutOfAllPromptTokensAndUnknownWhereItCountsNone() {
        String processed = "llamacpp:prompt_tokens_total 70\n";
        ServerMetrics metrics = ServerMetrics.parse(processed + "llamacpp:prompt_tokens_cached_total 30");

        assertThat(metrics.prefixCacheHits()).hasValue(30);
        assertThat(metrics.prefixCacheQueries()).hasValue(100);
        assertThat(ServerMetrics.parse(processed).prefixCacheQueries()).isEmpty();
    }

    @Test
    void metricsAddUpOverEnginesExceptTheCacheUsage() {
        ServerMetrics metrics = ServerMetrics.parse("""
                # HELP vllm:prompt_tokens_total Tokens.
                vllm:prompt_tokens_total{engine="0",model_name="a b"} 2.0
                vllm:prompt_tokens_total{engine="1",model_name="a b"} 1e+01
                vllm:kv_cache_usage_perc{engine="0"} 0.5
                vllm:kv_cache_usage_perc{engine="1"} 0.75
                vllm:generation_tokens_total NaN
                """);

        assertThat(metrics.promptTokens()).hasValue(12);
        assertThat(metrics.kvCacheUsage()).hasValue(0.75);
        assertThat(metrics.generatedTokens()).isEmpty();
    }
}
