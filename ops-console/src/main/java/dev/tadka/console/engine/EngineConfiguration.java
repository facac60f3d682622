package dev.tadka.console.engine;

import dev.tadka.inference.ModelServers;
import dev.tadka.platform.install.Install;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;

@Configuration(proxyBeanMethods = false)
class EngineConfiguration {

    @Bean
    ModelServers modelServers(Install install, Environment settings) {
        return new ModelServers(
                install.home(), install.cache(), install.python(), settings.getProperty("tadka.backend-key"));
    }

    @Bean
    Assignments assignments(Install install) {
        return new Assignments(install);
    }

    @Bean
    EngineProcesses engineProcesses(Install install, Environment settings, ModelServers servers) {
        return new EngineProcesses(install, EnginePrograms.from(settings), servers);
    }

    @Bean
    Engines engines(Install install, ModelServers servers, EngineProcesses processes, Assignments assignments) {
        return new Engines(install, servers, processes, assignments);
    }

    @Bean(initMethod = "begin")
    EngineWatch engineWatch(Engines engines, EngineProcesses processes, Assignments assignments) {
        return new EngineWatch(engines, processes, assignments);
    }
}
