package dev.tadka.platform.jobs;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import java.time.Clock;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.springframework.context.SmartLifecycle;

/** Has db-scheduler hand jobs to the runner for as long as the service is up. */
final class JobScheduling implements SmartLifecycle {

    private static final Duration RETRY = Duration.ofSeconds(2);
    private static final int MISSED_HEARTBEATS = 4;

    private final JobRunner runner;
    private final Clock clock;
    private final Duration poll;
    private final Scheduler scheduler;
    private final ScheduledExecutorService sync = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("job-sync").daemon().factory());
    private volatile boolean running;

    JobScheduling(DataSource database, JobRunner runner, int threads, Duration heartbeat, Duration poll, Clock clock) {
        this.clock = clock;
        this.runner = runner;
        this.poll = poll;
        var task = Tasks.custom(JobRunner.TASK, Void.class)
                .onDeadExecutionRevive()
                .onFailure((failed, execution) ->
                        execution.reschedule(failed, clock.instant().plus(RETRY)))
                .execute((instance, _) -> completion(runner.run(UUID.fromString(instance.getId()))));
        // Jobs get platform threads: an interrupt closes the socket of a virtual thread, and so its database
        // connection.
        this.scheduler = Scheduler.create(database, task)
                .threads(threads)
                .pollingInterval(poll)
                .heartbeatInterval(heartbeat)
                .missedHeartbeatsLimit(MISSED_HEARTBEATS)
                .shutdownMaxWait(Duration.ofSeconds(10))
                .build();
    }

    private CompletionHandler<Void> completion(boolean ended) {
        return ended
                ? (_, execution) -> execution.remove()
                : (attempt, execution) ->
                        execution.reschedule(attempt, clock.instant().plus(RETRY));
    }

    @Override
    public void start() {
        scheduler.start();
        var _ = sync.scheduleWithFixedDelay(
                runner::syncRunningJobs, poll.toMillis(), poll.toMillis(), TimeUnit.MILLISECONDS);
        running = true;
    }

    @Override
    public void stop() {
        running = false;
        runner.handBackRunningJobs();
        scheduler.stop();
        sync.shutdown();
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    // A stopped scheduler cannot be started again.
    @Override
    public boolean isPauseable() {
        return false;
    }
}
