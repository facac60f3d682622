package dev.tadka.planner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

class PlanRequestTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            BYTES            | 2TB        | 2e12       | 2 TB
            BYTES            | 1.5 gib    | 1610612736 | 1.61 GB
            BYTES            | 999,999    | 999999     | 1 MB
            BYTES_PER_SECOND | 100 Gb/s   | 12.5e9     | 12.5 GB/s
            BYTES_PER_SECOND | 400Gbps    | 50e9       | 50 GB/s
            BYTES_PER_SECOND | 1.35 GB/s  | 1.35e9     | 1.35 GB/s
            BYTES_PER_SECOND | 400 Gb     | 50e9       | 50 GB/s
            LINK_RATE        | 400 Gb     | 50e9       | 400 Gb/s (50 GB/s)
            LINK_RATE        | 100G       | 12.5e9     | 100 Gb/s (12.5 GB/s)
            LINK_RATE        | 25 GB/s    | 25e9       | 200 Gb/s (25 GB/s)
            SECONDS          | 8 h        | 28800      | 8 h
            SHARE            | 5%         | 0.05       | 5%
            NUMBER           | 70B        | 70e9       | 70B
            NUMBER           | 1.0E12     | 1e12       | 1T
            COUNT            | 16k        | 16000      | 16,000
            """)
    void amountsAreReadAsPeopleWriteThem(QuantityUnit unit, String written, double value, String shown) {
        assertThat(unit.parse(written)).hasValue(value);
        assertThat(unit.format(value)).isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"target": {"gpus": 0}}                | target.gpus: must lie between 1 and 100M
            {"target": {"gpus": 1.5}}              | target.gpus: must be a whole number
            {"target": {"gpus": [1]}}              | target.gpus: must be a whole number
            {"target": {"gpus": {}}}               | target.gpus: must be a whole number
            {"target": {"corpusBytes": "NaN"}}     | target.corpusBytes: must be a size
            {"target": {"corpusBytes": "1e999"}}   | target.corpusBytes: must be a size
            {"target": {"corpusBytes": "1,5 TB"}}  | target.corpusBytes: must be a size
            {"target": {"corpus": "2 TB"}}         | target.corpus: is not a known key; did you mean target.corpusBytes?
            {"target": {"method": "half"}}         | target.method: must be lora or full
            {"target": {"gpus": 2, "nodes": 3}}    | target.nodes: must be at most target.gpus
            {"prices": {"link": -1}}               | prices.link: must lie between 0 and
            {"target": {"gpu": "h1000"}}           | target.gpu: must be one of gb10
            {"preset": "h100"}                     | preset: must be dgx-spark
            {"runId": "yesterday"}                 | runId: must be a run's id
            []                                     | body: must hold keys
            """)
    void aBadFieldIsNamed(String body, String fault) {
        assertThatThrownBy(() -> StoragePlan.of(
                        Baseline.preset(), PlanRequest.of(JsonMapper.shared().readTree(body))))
                .isInstanceOf(BadPlan.class)
                .hasMessageStartingWith(fault);
    }

    @Test
    void everyGroupOfInputsHasATitle() {
        assertThat(Inputs.all().stream().map(Input::group).distinct().map(Inputs::title))
                .doesNotHaveDuplicates()
                .contains("Tuning what is there");
    }

    @Property(tries = 300, seed = "8")
    void anyAllowedInputsGiveAWholePlan(@ForAll long seed) {
        Random random = new Random(seed);
        Map<String, Quantity> given = new HashMap<>();
        for (Input input : Inputs.all()) {
            if (random.nextInt(3) == 0 && !input.path().equals("target.nodes")) {
                given.put(input.path(), input.at(random.nextBoolean() ? input.least() : input.most(), Basis.GIVEN));
            }
        }

        StoragePlan plan = StoragePlan.of(
                Baseline.preset(),
                new PlanRequest(null, random.nextBoolean() ? TrainingMethod.LORA : TrainingMethod.FULL, null, given));

        for (Point point : plan.points()) {
            assertThat(point.figures())
                    .allSatisfy(figure -> assertThat(figure.value())
                            .as(figure.name())
                            .isBetween(0.0, figure.unit() == QuantityUnit.SHARE ? 1 : Double.MAX_VALUE));
            assertThat(point.finding() + point.flipsAt()).doesNotContain("{");
        }
        assertThat(plan.comparison()).allSatisfy(row -> assertThat(row.cells()).hasSize(7));
    }
}
