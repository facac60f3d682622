package dev.tadka.contract.console;

import dev.tadka.contract.common.ServiceCalls;
import dev.tadka.contract.gateway.OfferOutcome;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.http.ServiceConnection;
import dev.tadka.contract.jobs.Job;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The routes of the console. A run is named by its id, the start of its id, its number, or {@code latest}. */
public final class ConsoleCalls extends ServiceCalls {

    public ConsoleCalls(ServiceConnection connection) {
        super(connection);
    }

    /** @param pipeline the content of a pipeline file, or an {@link EvaluationPipeline} */
    public Job<RunResult> startRun(Object pipeline, @Nullable String idempotencyKey) throws InterruptedException {
        return jobs().start("/runs", pipeline, idempotencyKey, RunResult.class);
    }

    /** Returns the pipeline as it would run, with whole ids. */
    public JsonNode checkPipeline(Object pipeline) throws InterruptedException {
        return connection().post("/runs/check", pipeline, JsonNode.class);
    }

    /** Runs the pipeline at these times from now on, in place of any schedule of its name. */
    public RunSchedule schedule(Object pipeline, String cron, ZoneId zone) throws InterruptedException {
        String query = "?cron=" + ServiceConnection.encoded(cron) + "&zone=" + ServiceConnection.encoded(zone);
        return connection().post("/schedules" + query, pipeline, RunSchedule.class);
    }

    public List<RunSchedule> schedules() throws InterruptedException {
        return connection().all("/schedules", RunSchedule.class);
    }

    public RunSchedule removeSchedule(String name) throws InterruptedException {
        return connection().delete("/schedules?name=" + ServiceConnection.encoded(name), RunSchedule.class);
    }

    /** Newest first. */
    public Page<Run> runs(RunFilter filter, int page, int size) throws InterruptedException {
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        Optional.ofNullable(filter.state()).ifPresent(state -> query.add("state=" + state));
        Optional.ofNullable(filter.name()).ifPresent(name -> query.add("name=" + ServiceConnection.encoded(name)));
        return connection().page("/runs" + query, page, size, Run.class);
    }

    public Run run(String run) throws InterruptedException {
        return connection().get(route(run), Run.class);
    }

    /** Returns at once. A run that has ended stays as it is. */
    public Run cancel(String run) throws InterruptedException {
        return connection().post(route(run) + "/cancel", null, Run.class);
    }

    public RunComparison compare(String first, String second) throws InterruptedException {
        return connection().get(route(first) + "/comparison/" + ServiceConnection.encoded(second), RunComparison.class);
    }

    public JsonNode pipeline(String run) throws InterruptedException {
        return connection().get(route(run) + "/pipeline", JsonNode.class);
    }

    public Scorecard scorecard(String run) throws InterruptedException {
        return connection().get(route(run) + "/scorecard", Scorecard.class);
    }

    /** Starts a run that only does the experiments on that one's stages. */
    public Job<RunResult> startFlip(String run) throws InterruptedException {
        return jobs().start(route(run) + "/flip", Map.of(), null, RunResult.class);
    }

    /** Puts the run's corpus, student and adapter in service. */
    public OfferOutcome promote(String run, PromotionGrounds grounds) throws InterruptedException {
        return connection().post(route(run) + "/promotion", grounds, OfferOutcome.class);
    }

    /**
     * Projects where storage takes over.
     *
     * @param inputs values by their path, such as {@code target.gpus}
     * @param plan the planner's record, which is not named here so that no other service carries the planner
     */
    public <P> P plan(Map<String, String> inputs, Class<P> plan) throws InterruptedException {
        return connection().post("/plans", inputs, plan);
    }

    public ServiceStanding serviceStanding() throws InterruptedException {
        return connection().get("/service", ServiceStanding.class);
    }

    public List<EngineView> engines() throws InterruptedException {
        return connection().all("/engines", EngineView.class);
    }

    private static String route(String run) {
        return "/runs/" + ServiceConnection.encoded(run);
    }
}
