<?xml version="1.0"?>
<!DOCTYPE import-control PUBLIC "-//Checkstyle//DTD ImportControl Configuration 1.4//EN"
  "https://checkstyle.org/dtds/import_control_1_4.dtd">
<!-- The database's module knows nothing of HTTP, which lies in the same package as its settings and log. -->
<import-control pkg="dev.talentwire" strategyOnMismatch="allowed">
  <subpackage name="postgres">
    <disallow class="dev\.talentwire\.runtime\.(Callers?|Problem|Push|Reply|Request|Routes)" regex="true"/>
  </subpackage>
</import-control>
