/**
 * Long work as durable jobs. db-scheduler decides which replica runs a job and notices a dead one; the {@code job} table
 * holds what users see, and its attempt number shuts out an owner that has been replaced.
 */
package dev.tadka.platform.jobs;
