package dev.tadka.cli.models;

import dev.tadka.cli.terminal.ReadableFigures;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.eval.GateVerdict;
import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.RegisteredModel;
import dev.tadka.contract.gateway.RollbackPlan;
import dev.tadka.contract.gateway.Route;
import dev.tadka.contract.ids.ModelId;
import dev.tadka.contract.ids.ShortIds;
import dev.tadka.system.TextTable;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;

/** Models and routes for the terminal. */
final class ModelText {

    private final KnownModels known;
    private final Clock clock;

    ModelText(KnownModels known, Clock clock) {
        this.known = known;
        this.clock = clock;
    }

    String list() {
        if (known.models().isEmpty()) {
            return "The gateway knows no model yet. ./tadka run FILE.yaml makes one.";
        }
        TextTable table = new TextTable("Model", "Serves", "Name", "Run", "Registered", "Gate", "Tuning", "Base model");
        for (RegisteredModel model : known.models()) {
            table.row(
                    ShortIds.of(model.id()),
                    serves(model),
                    Optional.ofNullable(model.name()).map(Terminal::oneLine).orElse("-"),
                    Optional.ofNullable(model.runId()).map(ShortIds::of).orElse("-"),
                    ReadableFigures.time(model.createdAt(), clock),
                    Optional.ofNullable(model.gate()).map(ModelText::gate).orElse("-"),
                    KnownModels.tunedArtifact(model)
                            .map(id -> (model.adapterId() == null ? "weights " : "adapter ") + ShortIds.of(id))
                            .orElse("none"),
                    Terminal.oneLine(model.baseModel()));
        }
        return table
                + known.route(Alias.TUNED)
                        .map(route -> "\n" + of(route) + nextSteps(route, ShortIds.of(route.modelId())))
                        .orElse("");
    }

    String of(Route route) {
        String alias = route.alias().label();
        ModelId rest = route.restModelId();
        return (rest == null
                        ? "%s goes to %s.".formatted(alias, title(route.modelId()))
                        : "%s sends %s%% of requests to %s, and the rest to %s."
                                .formatted(alias, route.percent(), title(route.modelId()), title(rest)))
                + Optional.ofNullable(route.override())
                        .map(reason -> "\nIt is there by an override: " + Terminal.oneLine(reason))
                        .orElse("");
    }

    String of(RollbackPlan plan, boolean done) {
        List<String> lines = new ArrayList<>();
        lines.add((done ? "Restored" : "A rollback would restore") + " the route of "
                + ReadableFigures.time(plan.restores().changedAt(), clock) + ":");
        lines.add(of(plan.restores()));
        Optional.ofNullable(plan.baseModelId()).ifPresent(id -> lines.add("base goes to " + title(id) + "."));
        lines.add(Optional.ofNullable(plan.corpusId())
                .map(id -> "The corpus " + ShortIds.of(id) + " returns to service.")
                .orElse("The corpus in service stays."));
        return String.join("\n", lines);
    }

    /** @param subject what names the canary to {@code promote} */
    static String nextSteps(Route route, String subject) {
        String alias =
                route.alias() == Alias.TUNED ? "" : " --alias " + route.alias().label();
        String widen = "\n./tadka promote %s%s gives it all requests, or with --share N another part."
                .formatted(subject, alias);
        return (route.percent() < Route.ALL ? widen : "")
                + (route.previousId() == null ? "" : "\n./tadka rollback" + alias + " restores the route before.");
    }

    static String gate(GateVerdict verdict) {
        return verdict.label().replace('_', ' ');
    }

    private String title(ModelId id) {
        RegisteredModel model = known.withId(id);
        String kind = KnownModels.tunedArtifact(model).isPresent() ? "tuned " : "untuned ";
        String name = Objects.requireNonNullElse(model.name(), kind + model.baseModel());
        return ShortIds.of(id) + " (" + Terminal.oneLine(name) + ")";
    }

    private String serves(RegisteredModel model) {
        StringJoiner shares = new StringJoiner(", ").setEmptyValue("-");
        for (Route route : known.routes()) {
            if (route.modelIds().contains(model.id())) {
                int share = route.modelId().equals(model.id()) ? route.percent() : Route.ALL - route.percent();
                shares.add(route.alias().label() + (share == Route.ALL ? "" : " " + share + "%"));
            }
        }
        return shares.toString();
    }
}
