package dev.tadka.console.service;

import dev.tadka.console.pipeline.Pipeline;
import dev.tadka.console.scorecard.StageScores;
import dev.tadka.console.stage.ServiceClients;
import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.gateway.GatewayCalls;
import dev.tadka.contract.gateway.RegisteredModel;
import dev.tadka.contract.gateway.StudentServer;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.ModelId;
import dev.tadka.engines.supervisor.ModelChoice;
import dev.tadka.inference.ModelRole;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.jobs.Jobs;
import java.net.URI;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Release 0.1.0 registered a run's models under the port that its student had then. This tells the gateway, once, how
 * to start each of those students, so that the models follow the install to any port.
 */
@Component
class UnrecordedStudents {

    private static final Pattern LOAD = Pattern.compile("Loading .*, port (\\d+)");

    private record EarlierRun(ModelChoice student, String adapterId) {}

    private final JdbcClient jdbc;
    private final Jobs jobs;
    private final StageScores scores;
    private final TadkaClient services;
    private final TrainedStudents students;
    private final int basePort;

    UnrecordedStudents(
            JdbcClient jdbc,
            Jobs jobs,
            StageScores scores,
            TadkaClient services,
            TrainedStudents students,
            Install install) {
        this.jdbc = jdbc;
        this.jobs = jobs;
        this.scores = scores;
        this.services = services;
        this.students = students;
        this.basePort = install.basePort();
    }

    /** Returns whether there was anything left to tell. */
    synchronized boolean record() throws InterruptedException {
        List<EarlierRun> runs = jdbc
                .sql("SELECT id FROM job JOIN unrecorded_run ON run_id = id ORDER BY created_at DESC")
                .query((row, _) -> row.getObject("id", UUID.class))
                .list()
                .stream()
                .flatMap(this::earlierRun)
                .toList();
        if (runs.isEmpty()) {
            return false;
        }
        Set<Integer> ownPorts = ownPorts();
        GatewayCalls gateway = ServiceClients.insisting(services).gateway();
        Map<ModelId, StudentServer> found = new HashMap<>();
        for (RegisteredModel model : gateway.models()) {
            List<URI> endpoints = model.endpoints().stream().map(URI::create).toList();
            // The run that made the model's own adapter knows best, and after it the newest with the same student.
            runs.stream()
                    .filter(run -> run.student().model().equals(model.baseModel()))
                    .filter(run -> model.weightsId() == null && wasStartedAt(run.student(), endpoints, ownPorts))
                    .min(Comparator.comparing(run -> !new AdapterId(run.adapterId()).equals(model.adapterId())))
                    .map(run -> RecordedStudents.of(students.of(run.student(), new AdapterId(run.adapterId()))))
                    .ifPresent(student -> found.put(model.id(), student));
        }
        gateway.assignStudents(found);
        jdbc.sql("DELETE FROM unrecorded_run").update();
        return true;
    }

    private Stream<EarlierRun> earlierRun(UUID id) {
        return scores.of(id).stream()
                .filter(score -> score.stage() == Stage.TRAIN)
                .map(score -> new EarlierRun(jobs.parameters(id, Pipeline.class).student(), score.artifactId()));
    }

    /** The operator may have moved the model to a server of his own, even on this machine. That stays as it is. */
    private static boolean wasStartedAt(ModelChoice student, List<URI> endpoints, Set<Integer> ownPorts) {
        boolean fits = student.hosts().isEmpty()
                ? endpoints.size() == 1
                        && ownPorts.contains(endpoints.getFirst().getPort())
                : endpoints.size() == student.hosts().size();
        return fits
                && student.endpoints().isEmpty()
                && endpoints.stream().allMatch(each -> "127.0.0.1".equals(each.getHost()));
    }

    /** The ports on which any run said that it loaded a model, and the student's port of today. */
    private Set<Integer> ownPorts() {
        Set<Integer> ports =
                new HashSet<>(Set.of(ModelRole.STUDENT.ownEndpoint(basePort, 0).getPort()));
        jdbc.sql("SELECT data::text FROM job_event WHERE type = 'message' AND data::text LIKE '%, port %'")
                .query((row, _) -> row.getString(1))
                .list()
                .forEach(message ->
                        LOAD.matcher(message).results().forEach(load -> ports.add(Integer.valueOf(load.group(1)))));
        return ports;
    }
}
