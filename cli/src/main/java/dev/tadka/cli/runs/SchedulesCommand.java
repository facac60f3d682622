package dev.tadka.cli.runs;

import dev.tadka.cli.install.ChosenInstall;
import dev.tadka.cli.terminal.ReadableFigures;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.console.Run;
import dev.tadka.contract.console.RunSchedule;
import dev.tadka.system.TextTable;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "schedules",
        description = "List the pipelines that run at set times, or remove one.",
        footer = "%n./tadka run FILE.yaml --schedule CRON adds one.")
public final class SchedulesCommand implements Callable<Integer> {
    @Mixin
    Terminal terminal = new Terminal();

    private final ChosenInstall install;

    public SchedulesCommand(ChosenInstall install) {
        this.install = install;
    }

    @Override
    public Integer call() {
        List<RunSchedule> schedules =
                install.services().call(tadka -> tadka.console().schedules());
        terminal.result(
                Map.of("items", schedules),
                () -> schedules.isEmpty()
                        ? "Nothing is scheduled. ./tadka run FILE.yaml --schedule @weekly adds a pipeline."
                        : describe(schedules));
        return 0;
    }

    @Command(name = "remove", description = "Remove a schedule. A run that it has started goes on.")
    int remove(@Parameters(paramLabel = "NAME", description = "The pipeline's name.") String name) {
        RunSchedule removed = install.services().call(tadka -> tadka.console().removeSchedule(name));
        terminal.result(removed, () -> Terminal.oneLine(removed.name()) + " is no longer scheduled.");
        return 0;
    }

    private String describe(List<RunSchedule> schedules) {
        TextTable table = new TextTable("Name", "When", "Next", "Last run");
        StringBuilder notes = new StringBuilder();
        for (RunSchedule schedule : schedules) {
            String name = Terminal.oneLine(schedule.name());
            Run last = schedule.lastRun();
            table.row(
                    name,
                    Terminal.oneLine(schedule.cron()) + " (" + schedule.zone() + ")",
                    ReadableFigures.time(schedule.nextAt(), install.clock()),
                    last == null ? "-" : last.number() + ", " + last.stateText());
            if (schedule.problem() != null) {
                notes.append("\n%s did not start when it was last due. %s"
                        .formatted(name, Terminal.oneLine(schedule.problem())));
            }
            if (schedule.readsUploads()) {
                notes.append("\n%s reads its files as they were when it was scheduled.".formatted(name));
            }
        }
        return table.toString() + notes;
    }
}
