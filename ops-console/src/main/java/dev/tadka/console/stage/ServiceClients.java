package dev.tadka.console.stage;

import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.http.CallOptions;
import dev.tadka.contract.install.ServiceAddresses;
import dev.tadka.platform.access.OperatorToken;
import dev.tadka.platform.install.Install;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.Arrays;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;

/** How the console reaches the services. Each is on this machine unless {@code tadka.services.STAGE} gives its address. */
@Configuration(proxyBeanMethods = false)
public class ServiceClients {

    // Long enough for a supervisor or Kubernetes to bring a crashed service back.
    private static final Duration OUTAGE_LIMIT = Duration.ofMinutes(5);

    /** Waits out a restart of a service, so its calls must be safe to repeat. */
    public static TadkaClient insisting(TadkaClient client) {
        return client.with(options -> options.waitingOut(OUTAGE_LIMIT));
    }

    @Bean
    ServiceAddresses serviceAddresses(Environment settings, Install install) {
        return ServiceAddresses.local(settings.getProperty("tadka.bind", "127.0.0.1"), install.basePort())
                .except(service -> Arrays.stream(Stage.values())
                        .filter(stage -> stage.service() == service)
                        .findFirst()
                        .map(stage -> settings.getProperty("tadka.services." + stage.label()))
                        .map(URI::create));
    }

    /** Tries each call once. */
    @Bean
    TadkaClient tadkaClient(ServiceAddresses addresses, OperatorToken token, Clock clock) {
        return new TadkaClient(addresses, token::secret, CallOptions.oneTry(clock));
    }
}
