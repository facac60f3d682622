package dev.tadka.platform.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import jakarta.servlet.http.HttpServletRequest;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.springframework.beans.factory.support.StaticListableBeanFactory;
import org.springframework.core.ResolvableType;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

class JobGaugesTest {

    @Test
    @Timeout(60)
    void aScrapeAsksOnceAndEndsWhileTheDatabaseIsAway() throws InterruptedException {
        Semaphore asked = new Semaphore(0);
        Semaphore outage = new Semaphore(0);
        var away = new DelegatingDataSource() {
            @Override
            public Connection getConnection() throws SQLException {
                asked.release();
                outage.acquireUninterruptibly();
                throw new SQLException("No connection came");
            }
        };
        var meters = new SimpleMeterRegistry();
        new JobGauges(
                        JdbcClient.create(away),
                        new StaticListableBeanFactory().getBeanProvider(ResolvableType.forClass(JobHandler.class)))
                .bindTo(meters);

        RequestContextHolder.setRequestAttributes(new ServletRequestAttributes(aRequest()));
        try {
            assertThat(meters.get("tadka.jobs").gauges())
                    .extracting(Gauge::value)
                    .hasSizeGreaterThan(1)
                    .containsOnly(Double.NaN);
            assertThat(asked.tryAcquire(30, TimeUnit.SECONDS)).isTrue();
            assertThat(asked.availablePermits()).isZero();
        } finally {
            RequestContextHolder.resetRequestAttributes();
            outage.release(100);
        }
    }

    /** It can only keep attributes. */
    private static HttpServletRequest aRequest() {
        Map<Object, Object> attributes = new HashMap<>();
        return (HttpServletRequest) Proxy.newProxyInstance(
                JobGaugesTest.class.getClassLoader(),
                new Class<?>[] {HttpServletRequest.class},
                (_, method, arguments) -> method.getName().equals("setAttribute")
                        ? attributes.put(arguments[0], arguments[1])
                        : attributes.get(arguments[0]));
    }
}
