package dev.tadka.console.engine;

import dev.tadka.engines.reloads.MemoryGauge;
import dev.tadka.engines.reloads.Reloads;
import dev.tadka.engines.supervisor.EnginePrograms;
import dev.tadka.engines.supervisor.EngineWatch;
import dev.tadka.engines.supervisor.Engines;
import dev.tadka.engines.supervisor.Notices;
import dev.tadka.inference.ModelServers;
import dev.tadka.platform.install.Install;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;

@Configuration(proxyBeanMethods = false)
class EngineConfiguration {

    @Bean
    Notices notices() {
        return new Notices();
    }

    @Bean
    EnginePrograms enginePrograms(Environment settings) {
        return EnginePrograms.from(settings::getProperty);
    }

    @Bean
    Reloads reloads(Install install, EnginePrograms programs, Environment settings) {
        Path proc = Path.of(settings.getProperty("tadka.proc-root", "/proc"));
        return new Reloads(install.folders().home(), new MemoryGauge(programs.ssh(), proc));
    }

    @Bean
    Engines engines(
            Install install,
            EnginePrograms programs,
            ModelServers servers,
            Reloads reloads,
            Notices notices,
            Clock clock) {
        return new Engines(
                install.folders(),
                install.basePort(),
                install.backendUrl(),
                programs,
                servers,
                reloads,
                notices,
                clock);
    }

    @Bean(initMethod = "begin")
    EngineWatch engineWatch(
            Engines engines, Notices notices, Clock clock, @Value("${tadka.watch-interval}") Duration interval) {
        return engines.watch(notices, clock, interval);
    }
}
