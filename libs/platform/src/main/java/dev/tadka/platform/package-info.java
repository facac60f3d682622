/** What every service has: settings, a schema of its own, durable jobs, artifacts, problem details and the token. */
package dev.tadka.platform;
