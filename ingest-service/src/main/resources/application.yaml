spring:
  application:
    name: ingest-service
  servlet:
    multipart:
      max-file-size: ${tadka.ingest.max-upload-size}
      max-request-size: ${tadka.ingest.max-upload-size}

server:
  tomcat:
    # Tomcat would stop at 50 files, and at a file name of a few hundred bytes. It counts each file as a parameter too.
    max-part-count: ${tadka.ingest.max-upload-files}
    max-parameter-count: ${tadka.ingest.max-upload-files}
    max-part-header-size: 8KB

tadka:
  schema: ingest
  port-offset: 1
  ingest:
    max-upload-size: 4GB
    max-upload-files: 20000
