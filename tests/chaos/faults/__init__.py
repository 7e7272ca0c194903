"""What is done to a deployment. Each fault is a function of the deployment, its target and a `Random`."""
