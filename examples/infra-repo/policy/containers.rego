package main

containers contains container if {
	walk(input, [path, list])
	path[count(path) - 1] in {"containers", "initContainers"}
	some container in list
}

deny contains sprintf("the container %s is privileged", [container.name]) if {
	some container in containers
	container.securityContext.privileged
}

deny contains sprintf("the container %s has no pinned image", [container.name]) if {
	some container in containers
	regex.match(`:latest$|(^|/)[^:@/]*$`, container.image)
}
