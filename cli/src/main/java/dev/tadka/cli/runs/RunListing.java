package dev.tadka.cli.runs;

import dev.tadka.cli.client.Services;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.contract.console.Run;
import dev.tadka.contract.console.RunFilter;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.jobs.JobState;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options that choose which runs to list. */
final class RunListing {

    private static final int USUAL_LIMIT = 20;

    @Option(
            names = "--state",
            paramLabel = "STATE",
            description = "Only runs in this state: ${COMPLETION-CANDIDATES}.",
            converter = StateByLabel.class)
    @Nullable
    JobState state;

    @Option(names = "--name", paramLabel = "NAME", description = "Only runs of the pipeline with this name.")
    @Nullable
    String name;

    @Option(names = "--limit", paramLabel = "N", description = "How many to list, up to 1000 (default: 20).")
    @Nullable
    Integer limit;

    static final class StateByLabel implements CommandLine.ITypeConverter<JobState> {
        @Override
        public JobState convert(String label) {
            return Stream.of(JobState.values())
                    .filter(each -> each.toString().equals(label))
                    .findFirst()
                    .orElseThrow(() ->
                            new CommandLine.TypeConversionException("it must be one of " + List.of(JobState.values())));
        }
    }

    boolean isFiltered() {
        return state != null || name != null;
    }

    boolean isGiven() {
        return isFiltered() || limit != null;
    }

    Page<Run> read(Services services) {
        int size = Objects.requireNonNullElse(limit, USUAL_LIMIT);
        if (size < 1 || size > 1000) {
            throw new CommandFailed("--limit must be from 1 to 1000, not " + size);
        }
        return services.call(tadka -> tadka.console().runs(new RunFilter(state, name), 0, size));
    }
}
