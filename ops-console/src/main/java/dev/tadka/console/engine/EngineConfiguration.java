package dev.tadka.console.engine;

import dev.tadka.console.reloads.MemoryGauge;
import dev.tadka.console.reloads.Reloads;
import dev.tadka.inference.ModelServers;
import dev.tadka.inference.OutsideKeys;
import dev.tadka.launch.LocalLauncher;
import dev.tadka.platform.install.Install;
import java.nio.file.Path;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;

@Configuration(proxyBeanMethods = false)
class EngineConfiguration {

    @Bean
    ModelServers modelServers(Install install, Environment settings) {
        return new ModelServers(
                install.home(), install.cache(), install.python(), OutsideKeys.from(settings::getProperty));
    }

    @Bean
    Assignments assignments(Install install) {
        return new Assignments(install);
    }

    @Bean
    Notices notices() {
        return new Notices();
    }

    @Bean
    EnginePrograms enginePrograms(Environment settings) {
        return EnginePrograms.from(settings);
    }

    @Bean
    Reloads reloads(Install install, EnginePrograms programs, Environment settings) {
        Path proc = Path.of(settings.getProperty("tadka.proc-root", "/proc"));
        return new Reloads(install.home(), new MemoryGauge(programs.ssh(), proc));
    }

    @Bean
    EngineProcesses engineProcesses(
            Install install, EnginePrograms programs, ModelServers servers, Reloads reloads, Notices notices) {
        var launches = new EngineLaunches(install, programs, servers, new LocalLauncher(install.processRecords()));
        return new EngineProcesses(launches, reloads, notices);
    }

    @Bean
    Engines engines(Install install, ModelServers servers, EngineProcesses processes, Assignments assignments) {
        return new Engines(install, servers, processes, assignments);
    }

    @Bean(initMethod = "begin")
    EngineWatch engineWatch(Engines engines, EngineProcesses processes, Assignments assignments, Notices notices) {
        return new EngineWatch(engines, processes, assignments, notices);
    }
}
