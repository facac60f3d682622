package dev.tadka.platform.jobs;

import com.github.kagkarlsson.scheduler.SchedulerClient;
import dev.tadka.platform.install.Install;
import java.time.Clock;
import javax.sql.DataSource;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.convert.DurationStyle;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.transaction.support.TransactionTemplate;

@Import({JobRoutes.class, JobEvents.class, AttemptLedger.class, JobGauges.class, PhaseMeters.class})
public class JobsConfiguration {

    @Bean
    Jobs jobs(Clock clock, JdbcClient jdbc, TransactionTemplate transactions, JobEvents events, DataSource database) {
        // Through the proxy, a job and its place in the queue are written in one transaction.
        SchedulerClient scheduler = SchedulerClient.Builder.create(new TransactionAwareDataSourceProxy(database))
                .build();
        return new Jobs(jdbc, transactions, events, scheduler, clock);
    }

    @Bean
    JobScheduling jobScheduling(
            Clock clock,
            DataSource database,
            AttemptLedger ledger,
            ObjectProvider<JobHandler<?>> handlers,
            Install install,
            // A service whose jobs must take turns is not swayed by a setting that is meant for the others.
            @Value("${tadka.jobs.fixed-threads:${tadka.jobs.threads}}") int threads,
            @Value("${tadka.jobs.heartbeat}") String heartbeat,
            @Value("${tadka.jobs.poll}") String poll) {
        JobRunner runner = new JobRunner(
                kind -> handlers.stream()
                        .filter(handler -> handler.kind().equals(kind))
                        .findFirst(),
                ledger,
                install.folders());
        return new JobScheduling(
                database,
                runner,
                threads,
                DurationStyle.detectAndParse(heartbeat),
                DurationStyle.detectAndParse(poll),
                clock);
    }
}
