package dev.tadka.train.worker;

import dev.tadka.launch.Launcher;
import dev.tadka.launch.LocalLauncher;
import dev.tadka.platform.install.Install;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class WorkerConfiguration {

    @Bean
    Launcher launcher(Install install) {
        return new LocalLauncher(install.folders().processRecords());
    }
}
