<!-- Goes into each pom, so that Maven looks first in what it has downloaded before. Rubric itself
     is a snapshot, and so never comes from there. -->
<repositories>
  <repository>
    <id>cache</id>
    <url>${cache.url}</url>
    <releases>
      <checksumPolicy>ignore</checksumPolicy>
    </releases>
    <snapshots>
      <enabled>false</enabled>
    </snapshots>
  </repository>
</repositories>
<pluginRepositories>
  <pluginRepository>
    <id>cache</id>
    <url>${cache.url}</url>
    <releases>
      <checksumPolicy>ignore</checksumPolicy>
    </releases>
  </pluginRepository>
</pluginRepositories>
