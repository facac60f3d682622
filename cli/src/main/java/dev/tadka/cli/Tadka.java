package dev.tadka.cli;

import static java.util.Objects.requireNonNull;

import dev.tadka.cli.ask.AskCommand;
import dev.tadka.cli.ask.CompareCommand;
import dev.tadka.cli.completion.CompletionCommand;
import dev.tadka.cli.export.ExportCommand;
import dev.tadka.cli.export.PublishCommand;
import dev.tadka.cli.flip.FlipCommand;
import dev.tadka.cli.ingest.IngestCommand;
import dev.tadka.cli.install.ChosenInstall;
import dev.tadka.cli.install.DoctorCommand;
import dev.tadka.cli.install.DownCommand;
import dev.tadka.cli.install.InstallSupervisor;
import dev.tadka.cli.install.LogsCommand;
import dev.tadka.cli.install.StatusCommand;
import dev.tadka.cli.install.UpCommand;
import dev.tadka.cli.keeping.BackupCommand;
import dev.tadka.cli.keeping.GcCommand;
import dev.tadka.cli.keeping.RestoreCommand;
import dev.tadka.cli.keeping.VerifyCommand;
import dev.tadka.cli.models.ModelsCommand;
import dev.tadka.cli.models.PromoteCommand;
import dev.tadka.cli.models.RollbackCommand;
import dev.tadka.cli.monitoring.PrometheusCommand;
import dev.tadka.cli.pipeline.DemoCommand;
import dev.tadka.cli.pipeline.RunCommand;
import dev.tadka.cli.pipeline.ScorecardCommand;
import dev.tadka.cli.plan.PlanCommand;
import dev.tadka.cli.profile.AgentCommand;
import dev.tadka.cli.profile.CalibrateCommand;
import dev.tadka.cli.profile.MeasurementKeyCommand;
import dev.tadka.cli.profile.ProfileCommand;
import dev.tadka.cli.runs.EvaluateCommand;
import dev.tadka.cli.runs.RunsCommand;
import dev.tadka.cli.runs.SchedulesCommand;
import dev.tadka.cli.share.ShareCommand;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Interruption;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.http.SharedHttpClient;
import dev.tadka.launch.LaunchFailed;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.json.JsonMapper;

@Command(
        name = "./tadka",
        description = "Turns a pile of recipes into a tuned model of your own.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "  cache      List what the cache holds; cache prune removes what nothing uses.",
            "  engine     Get the fastest llama-server for this machine now, building it if need be.",
            "  test       Run the tests, linters and type checkers; --all adds the long tests.",
            "  spark      Fetch Apache Spark, for pipelines that ingest on it.",
            "  package    Make an archive that runs with no checkout and no Maven.",
            "  bench      Run a benchmark; ./tadka bench --help lists them.",
            "  --version  Print the version and the commit."
        })
public final class Tadka {

    private static final List<Class<?>> COMMANDS = List.of(
            DemoCommand.class,
            UpCommand.class,
            DownCommand.class,
            StatusCommand.class,
            LogsCommand.class,
            DoctorCommand.class,
            RunCommand.class,
            RunsCommand.class,
            SchedulesCommand.class,
            ScorecardCommand.class,
            ModelsCommand.class,
            EvaluateCommand.class,
            PromoteCommand.class,
            RollbackCommand.class,
            ExportCommand.class,
            PublishCommand.class,
            PlanCommand.class,
            IngestCommand.class,
            AskCommand.class,
            CompareCommand.class,
            ShareCommand.class,
            ProfileCommand.class,
            FlipCommand.class,
            CalibrateCommand.class,
            AgentCommand.class,
            MeasurementKeyCommand.class,
            PrometheusCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            VerifyCommand.class,
            GcCommand.class,
            CompletionCommand.class,
            InstallSupervisor.class);

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    public static void main(String[] arguments) {
        int status = commandLine(ChosenInstall.fromEnvironment(), neededFor(arguments))
                .execute(arguments);
        SharedHttpClient.release();
        System.exit(status);
    }

    /** Reading the options of every command takes longer than most commands do. Help and completion need them all. */
    private static List<Class<?>> neededFor(String[] arguments) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(type -> arguments.length > 0 && type != CompletionCommand.class)
                .filter(type -> type.getAnnotation(Command.class).name().equals(arguments[0]))
                .toList();
        return named.isEmpty() ? COMMANDS : named;
    }

    static CommandLine commandLine(ChosenInstall install) {
        return commandLine(install, COMMANDS);
    }

    /** A command whose constructor asks for the install is given it. */
    private static CommandLine commandLine(ChosenInstall install, List<Class<?>> commands) {
        CommandLine.IFactory factory = new CommandLine.IFactory() {
            @Override
            public <K> K create(Class<K> type) throws Exception {
                try {
                    return type.getConstructor(ChosenInstall.class).newInstance(install);
                } catch (NoSuchMethodException needsNone) {
                    return CommandLine.defaultFactory().create(type);
                }
            }
        };
        var root = new CommandLine(new Tadka(), factory);
        commands.forEach(root::addSubcommand);
        return root.setExpandAtFiles(false).setExecutionExceptionHandler(Tadka::explain);
    }

    private static int explain(Exception fault, CommandLine command, CommandLine.ParseResult parsed) throws Exception {
        if (fault instanceof UncheckedIOException unchecked) {
            return explain(requireNonNull(unchecked.getCause()), command, parsed);
        }
        if (!(fault instanceof CommandFailed || fault instanceof LaunchFailed || fault instanceof IOException)) {
            throw fault;
        }
        String message = fault instanceof IOException ? fault.toString() : String.valueOf(fault.getMessage());
        if (!Interruption.isUnderWay()) {
            System.err.println(Terminal.printable(message));
            if (parsed.asCommandLineList().stream()
                    .anyMatch(each -> each.getParseResult().hasMatchedOption("--json"))) {
                System.out.println(Terminal.escaped(JsonMapper.shared().writeValueAsString(Map.of("error", message))));
            }
        }
        return 1;
    }
}
