package dev.tadka.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.bench.command.Bench;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class BenchmarkTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    record Kettle(String brand, long boilCount, double seconds) {}

    @Command(name = "kettle")
    static final class KettleBenchmark extends Benchmark {
        @Parameters
        double seconds;

        @Override
        protected Results measure() {
            say("Boiling");
            if (seconds == 0) {
                throw new BenchmarkFailed("There is no water.");
            }
            return new Results()
                    .table("kettles", List.of(new Kettle("copper", 12_000, seconds)))
                    .target(BenchmarkTarget.atMost("seconds", seconds, 90));
        }
    }

    @Test
    void printsTablesForPeople() {
        assertThat(run("kettle", "61.23456")).isZero();
        assertThat(out.toString()).contains("""
                kettles
                  brand   boil count  seconds
                  copper      12,000    61.23
                """);
    }

    @Test
    void printsOnlyJsonForScriptsAndFailsOnAMissedTarget() {
        assertThat(run("kettle", "--json", "91")).isEqualTo(1);

        JsonNode results = JsonMapper.shared().readTree(out.toString());
        assertThat(results.path("targets").toString()).isEqualTo("""
                [{"name":"seconds","value":91.0,"target":90.0,"met":false}]""");
        assertThat(results.at("/kettles/0/boilCount").asInt()).isEqualTo(12_000);
    }

    @Test
    void saysInOneLineWhyItCouldNotMeasure() {
        assertThat(run("kettle", "0")).isEqualTo(3);
        assertThat(err.toString().lines()).containsExactly("Boiling", "There is no water.");
    }

    @Test
    void listsTheBenchmarksWhenNoneIsNamed() {
        assertThat(run()).isEqualTo(2);
        assertThat(err.toString()).contains("ingest");
    }

    private int run(String... arguments) {
        return Bench.commandLine()
                .addSubcommand(new KettleBenchmark())
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(arguments);
    }
}
